package office

import (
	"crypto/rand"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strings"
	"time"
)

const cookieName = "downbeat_office"

var (
	errWrongToken = problem{http.StatusUnauthorized, "That is no operator's token."}
	errSignedOut  = problem{http.StatusUnauthorized, "You were signed out, so nothing was changed. Sign in again."}
	errTooFast    = problem{http.StatusTooManyRequests, "Too many wrong tokens have come from this address. Sign in with a right one."}
	errNoVisit    = problem{http.StatusForbidden, "The back office opens only as a browser's own page, over HTTPS or on localhost. " +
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
		var err error
		token, bears := o.BearerToken(v.Request)
		cookies := v.CookiesNamed(cookieName)
		switch {
		case bears:
			err = o.byToken(v, token)
		case len(cookies) > 0:
			err = o.byCookie(v, cookies[0].Value)
		case v.Method == http.MethodPost:
			return v.askToSignIn(errSignedOut.status, errSignedOut.Message)
		default:
			return v.askToSignIn(http.StatusUnauthorized, "")
		}
		if err != nil {
			return err
		}
		v.books = o.Ledger.Operator(v.Operator).By(v.Person)
		return page(v)
	}
}

// refuse counts a wrong token against its address. A right one is never limited, or players there could lock staff out.
func (o *office) refuse(v *visit, why problem) error {
	if !o.CountWrongToken(v.Request) {
		return errTooFast
	}
	return why
}

// byToken fills in the visit's pass. The form may name who acts.
func (o *office) byToken(v *visit, token string) error {
	operator, found := o.OwnerOf(token)
	if !found {
		return o.refuse(v, errWrongToken)
	}
	person := v.field("name")
	if person != "" && !isName(person) {
		return errNoName
	}
	v.pass = pass{Operator: operator, Person: person}
	return nil
}

// byCookie fills in the visit's pass. A made-up cookie is a guess at the token too.
func (o *office) byCookie(v *visit, cookie string) error {
	if !isVisit(v.Request) {
		return errNoVisit
	}
	given, valid := readPass(cookie, o.Tokens(), time.Now())
	if !valid {
		v.setCookie("", -1) // so that one from before a rotation counts only once
		return o.refuse(v, errSignedOut)
	}
	if v.Method == http.MethodPost && !sameSecret(v.PostForm.Get("key"), given.FormKey) {
		return errForged
	}
	v.pass = given
	return nil
}

func (v *visit) askToSignIn(status int, why string) error {
	next := v.field("next")
	if v.Method != http.MethodPost {
		next = v.URL.RequestURI()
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
	if errors.Is(err, errNoName) || err == nil && v.Person == "" {
		return v.askToSignIn(errNoName.status, errNoName.Message)
	}
	if err != nil {
		return err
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
