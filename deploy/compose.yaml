# Two servers, PostgreSQL and HAProxy on one machine. docs/deploying.md says what to put beside this file.
name: downbeat

x-server: &server
  image: downbeat
  command:
    - serve
    - --addr=:8080
    - --db=postgres://downbeat@database/downbeat
    - --config=/etc/downbeat/settings.toml
    - --trusted-proxy=172.28.0.10
    - --drain=5s
  environment:
    PGPASSWORD: ${DATABASE_PASSWORD:?put it in .env}
  volumes:
    - ./settings.toml:/etc/downbeat/settings.toml:ro
    - ./secrets:/etc/downbeat/secrets:ro
    - ./books:/etc/downbeat/books:ro
  read_only: true # but for /data, which is a volume of the image's, and holds only caches
  tmpfs: [/tmp]
  cap_drop: [ALL]
  stop_grace_period: 1m
  restart: unless-stopped
  depends_on:
    database: { condition: service_healthy }

services:
  server-a:
    <<: *server
    networks: { default: { ipv4_address: 172.28.0.11 } }

  server-b:
    <<: *server
    networks: { default: { ipv4_address: 172.28.0.12 } }

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: downbeat
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?put it in .env}
    volumes: [ledger:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, since a first start answers on its socket before it is ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=downbeat]
      interval: 2s
      start_period: 1m
    restart: unless-stopped

  proxy:
    image: haproxy:2.6
    user: root # to read the key; it then gives that up
    environment:
      STAFF_HOST: ${STAFF_HOST:?put it in .env}
      STAFF_NETWORKS: ${STAFF_NETWORKS:?put it in .env}
      SERVER_A: 172.28.0.11:8080
      SERVER_B: 172.28.0.12:8080
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
      - ./downbeat.pem:/etc/haproxy/downbeat.pem:ro
    ports: ["0.0.0.0:443:443"] # Docker would hide an IPv6 client's address behind its own
    networks: { default: { ipv4_address: 172.28.0.10 } }
    restart: unless-stopped

# Addresses are fixed, so that the servers know which to trust, and the proxy finds a server that was replaced.
networks:
  default:
    ipam:
      config: [{ subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25 }]

volumes:
  ledger:
