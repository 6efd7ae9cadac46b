package schema

import (
	"math/rand/v2"
	"testing"
	"unsafe"
)

// usage is what a value costs: the bytes that are kept for it, and those that each call may scan or zero.
type usage struct{ kept, touched int }

// usageAfter changes and settles a value again and again.
func usageAfter[T any](calls int, change func(value *T, call int)) (u usage) {
	var value T
	buffers := Must[T]().NewBuffers()
	for call := range calls {
		change(&value, call)
		buffers.Settle(&value)
	}
	for _, a := range buffers.arenas {
		u.kept += (a.front.cap+a.back.cap)*a.elementBytes() + cap(a.places)*int(unsafe.Sizeof(place{}))
		u.touched += a.front.len * a.elementBytes()
	}
	return u
}

func (u usage) checkWithin(t *testing.T, most usage) {
	t.Helper()
	if u.kept > most.kept || u.touched > most.touched {
		t.Errorf("it takes %+v bytes, want at most %+v", u, most)
	}
}

func TestATreeThatChangesShapeTakesNoMoreForIt(t *testing.T) {
	type node struct{ Kids []node }
	random := rand.New(rand.NewPCG(1, 2))
	usageAfter(3000, func(root *node, _ int) {
		for range 16 {
			root.Kids = make([]node, 4)
			root = &root.Kids[random.IntN(4)]
		}
	}).checkWithin(t, usage{kept: 64 << 10, touched: 16 << 10})
}

func TestRoomDoesNotSpreadFromOneLongSlice(t *testing.T) {
	const longBytes = 80_000
	for name, change := range map[string]func(paths *[500][]int64, from, to int){
		"that moves": func(paths *[500][]int64, from, to int) { paths[from], paths[to] = paths[to], paths[from] },
		"that is made again": func(paths *[500][]int64, from, to int) {
			paths[from], paths[to] = []int64{1}, make([]int64, longBytes/8)
		},
	} {
		t.Run(name, func(t *testing.T) {
			usageAfter(400, func(paths *[500][]int64, call int) {
				if call == 0 {
					for i := range paths {
						paths[i] = []int64{1}
					}
					paths[0] = make([]int64, longBytes/8)
				}
				change(paths, call, call+1)
			}).checkWithin(t, usage{kept: 30 * longBytes, touched: 10 * longBytes})
		})
	}
}

func TestRoomMovesWithItsSlice(t *testing.T) {
	const longBytes = 16_000
	usageAfter(400, func(paths *[200][]int64, call int) {
		if call == 0 {
			for i := range paths {
				paths[i] = make([]int64, 0, 1)
			}
		}
		from, to := call%len(paths), (call+1)%len(paths)
		for range longBytes / 8 {
			paths[from] = append(paths[from], 1)
		}
		paths[from], paths[to] = paths[to], paths[from][:0]
	}).checkWithin(t, usage{kept: 30 * longBytes, touched: 10 * longBytes})
}

func TestAnUnusedListOfLargeElementsHasNoRoom(t *testing.T) {
	usageAfter(2, func(*[100]Stable[[4096]byte], int) {}).checkWithin(t, usage{kept: 32 << 10})
}

func TestSlicesCutFromATableDoNotTakeItsCapacity(t *testing.T) {
	for _, length := range []int{1000, 100_000} {
		table := make([]int64, length)
		usageAfter(60, func(views *[200][]int64, _ int) {
			for i := range views {
				views[i] = table[i : i+4]
			}
		}).checkWithin(t, usage{kept: 512 << 10, touched: 160 << 10})
	}
}

func TestWhatWasOnceLongIsReleased(t *testing.T) {
	onceLong := func(log *[][]string, call int) {
		*log = (*log)[:0]
		if call == 0 {
			*log = make([][]string, 50_000)
		}
	}
	if got := usageAfter(2, onceLong).touched; got > 1<<10 {
		t.Errorf("the next call still touches %d bytes", got)
	}
	usageAfter(2*periodCalls+3, onceLong).checkWithin(t, usage{kept: 1 << 10, touched: 1 << 10})
}

func TestRoomThatIsNoLongerWrittenToIsReleased(t *testing.T) {
	usageAfter(5*periodCalls, func(scratch *[]int64, call int) {
		for i := 0; i < 50_000 && call < 20; i++ {
			*scratch = append(*scratch, 1)
		}
		*scratch = (*scratch)[:0]
	}).checkWithin(t, usage{kept: 1 << 10, touched: 1 << 10})
}
