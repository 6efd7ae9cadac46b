module example.com/downbeat

go 1.26
