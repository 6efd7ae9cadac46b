package office

import (
	"crypto/rand"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	cookieName = "downbeat_office"
	// longestName is in characters.
	longestName = 64
)

var (
	errTooFast = problem{http.StatusTooManyRequests, "Too many wrong tokens have come from this address. Wait a moment."}
	errNoVisit = problem{http.StatusForbidden, "The back office opens only as a browser's own page, over HTTPS or on localhost. " +
		"A script must send the operator's token as a Bearer header."}
	errForged = problem{http.StatusForbidden, "This form is out of date, or is not one of ours. Nothing was changed: open the page again."}
)

// isVisit reports whether a browser is opening a page or sending one of our own forms, rather than fetching
// for a script or a frame. No page can set these headers. Browsers leave them out over plain HTTP, but for localhost.
func isVisit(r *http.Request) bool {
	return r.Header.Get("Sec-Fetch-Mode") == "navigate" && r.Header.Get("Sec-Fetch-Dest") == "document" &&
		(r.Method != http.MethodPost || r.Header.Get("Sec-Fetch-Site") == "same-origin")
}

// asStaff serves a page to a script that bears a token, or to a browser that has signed in.
func (o *office) asStaff(page func(*visit) error) func(*visit) error {
	return func(v *visit) error {
		identify := o.byCookie
		scheme, token, _ := strings.Cut(v.Header.Get("Authorization"), " ")
		if strings.EqualFold(scheme, "Bearer") { // a proxy in front may ask for a password of its own
			identify = func(v *visit) error { return o.byToken(v, token) }
		}
		if err := identify(v); err != nil {
			return err
		}
		if v.Operator == "" {
			return v.askToSignIn(http.StatusUnauthorized, "")
		}
		v.books = o.Ledger.Operator(v.Operator).By(v.Person)
		return page(v)
	}
}

var errWrongToken = problem{http.StatusUnauthorized, "That is no operator's token."}

// byToken fills in the visit's pass. The form may name who acts.
func (o *office) byToken(v *visit, token string) error {
	forgive, allowed := o.Attempt(v.Request)
	if !allowed {
		return errTooFast
	}
	operator, found := ownerOf(token, o.Tokens())
	if !found {
		return errWrongToken
	}
	forgive()
	person := v.field("name")
	if utf8.RuneCountInString(person) > longestName || strings.ContainsFunc(person, isInvisible) {
		return invalid("A name is one line of at most %d characters.", longestName)
	}
	v.pass = pass{Operator: operator, Person: person}
	return nil
}

// isInvisible is true of what could make one name pass for another, or for none. Some scripts need the joiners.
func isInvisible(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) }

// byCookie fills in the visit's pass, unless the browser must sign in first.
func (o *office) byCookie(v *visit) error {
	cookies := v.CookiesNamed(cookieName)
	if len(cookies) == 0 {
		return nil
	}
	if !isVisit(v.Request) {
		return errNoVisit
	}
	// A made-up cookie is a guess at the token too.
	forgive, allowed := o.Attempt(v.Request)
	if !allowed {
		return errTooFast
	}
	given, valid := readPass(cookies[0].Value, o.Tokens(), time.Now())
	if !valid {
		return nil
	}
	forgive()
	if v.Method == http.MethodPost && !sameSecret(v.PostForm.Get("key"), given.FormKey) {
		return errForged
	}
	v.pass = given
	return nil
}

func (v *visit) askToSignIn(status int, why string) error {
	next := v.field("next")
	switch {
	case v.Method != http.MethodPost:
		next = v.URL.RequestURI()
	case why == "":
		why = "You were signed out, so nothing was changed. Sign in, and do it again."
	}
	v.pass = pass{}
	return v.show(status, "signin", struct{ Name, Next, Problem string }{v.field("name"), next, why})
}

func (o *office) signIn(v *visit) error {
	if !isVisit(v.Request) {
		return errNoVisit
	}
	token := strings.TrimSpace(v.PostForm.Get("token"))
	err := o.byToken(v, token)
	if err == nil && !strings.ContainsFunc(v.Person, unicode.IsLetter) {
		err = invalid("Give your own name. It goes on the record with each change that you make.")
	}
	if err != nil {
		said, _ := asProblem(err)
		return v.askToSignIn(said.status, said.Message)
	}
	v.Expires, v.FormKey = time.Now().Add(passLifetime).Unix(), rand.Text()
	v.setCookie(v.signed(token), int(passLifetime.Seconds()))
	o.Log.Info("signed in to the back office", "operator", v.Operator, "person", v.Person)
	return v.goTo(withinOffice(v.field("next")))
}

func (o *office) signOut(v *visit) error {
	v.setCookie("", -1)
	return v.goTo(Root)
}

// setCookie is lax so that a link in a ticket opens its page. No GET changes anything.
func (v *visit) setCookie(value string, seconds int) {
	http.SetCookie(v.w, &http.Cookie{
		Name: cookieName, Value: value, Path: Root, MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: v.TLS != nil || !isLoopback(v.Host),
	})
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, _ := netip.ParseAddr(name)
	return name == "localhost" || address.IsLoopback()
}

// withinOffice returns an address if it is one of the office's, and otherwise the first page's.
func withinOffice(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(path.Clean(parsed.Path), Root) {
		return Root
	}
	return (&url.URL{Path: path.Clean(parsed.Path), RawQuery: parsed.Query().Encode()}).String()
}
