// Package soak tests and times real server processes under load. It has only tests.
package soak
