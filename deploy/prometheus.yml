# Each server counts its own requests, so each is scraped by itself, and not through the proxy.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: downbeat
    authorization: { credentials_file: metrics-token }
    static_configs:
      - targets: ["127.0.0.1:8081", "127.0.0.1:8082"]

alerting:
  alertmanagers:
    - static_configs:
        - targets: ["127.0.0.1:9093"]
