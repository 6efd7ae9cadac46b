# Prometheus alert rules, for servers that are scraped as the job "downbeat".
# A critical alert means that players cannot bet, or have waited long for their money.
groups:
  - name: downbeat-servers
    rules:
      - alert: DownbeatAllServersDown
        expr: absent(up{job="downbeat"} == 1)
        for: 1m
        labels: { severity: critical }
        annotations: { summary: No server answers. }

      - alert: DownbeatServerDown
        expr: up{job="downbeat"} == 0
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.instance }} does not answer." }

      - alert: DownbeatServerRestarting
        expr: changes(process_start_time_seconds{job="downbeat"}[15m]) > 3
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.instance }} keeps restarting." }

      # The proxy's health checks count as requests, so this fires even while no player gets through.
      - alert: DownbeatRequestsFailing
        expr: |
          sum by (instance) (rate(downbeat_requests_total{outcome="ERR_GEN"}[5m]))
            / sum by (instance) (rate(downbeat_requests_total[5m])) > 0.05
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "{{ $labels.instance }} fails over 5% of requests. Its log has the cause." }

      # A drain gives this code too, but for seconds.
      - alert: DownbeatServerHasOldBooks
        expr: sum by (instance) (rate(downbeat_requests_total{outcome="ERR_MAINTENANCE"}[2m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.instance }} takes no bets, as a server has since started with other books." }

      - alert: DownbeatBetsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(downbeat_request_seconds_bucket{route="POST /wallet/play"}[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations: { summary: Over 1% of bets take more than a second. }

      - alert: DownbeatTokensRefused
        expr: sum(rate(downbeat_requests_total{outcome="ERR_ATE"}[5m])) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "Wrong tokens keep arriving. An operator may have missed a rotation." }

  - name: downbeat-wallets
    rules:
      - alert: DownbeatWalletFailing
        expr: |
          sum by (operator) (rate(downbeat_wallet_calls_total{outcome="unknown"}[5m]))
            / sum by (operator) (rate(downbeat_wallet_calls_total[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations: { summary: "Over 5% of calls to the wallet of {{ $labels.operator }} get no clear answer." }

      - alert: DownbeatWalletSlow
        expr: histogram_quantile(0.99, sum by (operator, le) (rate(downbeat_wallet_call_seconds_bucket{call="debit"}[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "Over 1% of debits at the wallet of {{ $labels.operator }} take more than a second." }

      # Every server reads these two from the ledger, so a sum would count each transaction several times.
      - alert: DownbeatWalletTransactionsStuck
        expr: max by (operator) (downbeat_wallet_stuck) > 0
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "{{ $labels.operator }} has {{ $value }} stuck transactions. The back office lists them." }

      - alert: DownbeatWalletPaymentOverdue
        expr: max by (operator) (downbeat_wallet_oldest_pending_seconds) > 1800
        labels: { severity: critical }
        annotations: { summary: "A credit or rollback for {{ $labels.operator }} has waited over half an hour." }
