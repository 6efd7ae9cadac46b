# An image with one game's program and little else. docs/deploying.md has the commands.

# Any image that has Go, a shell and CA certificates. Only the certificates reach the result.
ARG GO_IMAGE=golang:1.26

FROM ${GO_IMAGE} AS build
# For a game of your own this is ".", and its module is the build's context.
ARG PACKAGE=./cmd/downbeat
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 GOTOOLCHAIN=auto go build -trimpath -ldflags='-s -w' -o /image/game "$PACKAGE"
RUN mkdir -m 1777 /image/tmp && mkdir /empty

FROM scratch
COPY --from=build /image/ /
# For calls to operators' wallets.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /empty /data

# Every command's data folder is then /data/NAME, after the game.
ENV XDG_DATA_HOME=/data
VOLUME /data
USER 65532:65532
EXPOSE 8080
# With no shell in between, SIGTERM reaches the server, which then finishes its requests.
ENTRYPOINT ["/game"]
CMD ["serve", "--addr", ":8080"]
