openapi: 3.0.3
info:
  title: Downbeat game server
  version: "1"
  description: |
    The /wallet and /bet routes follow Stake Engine's published protocol. Downbeat is not affiliated with that platform.
    Money is whole millionths of a currency. Bodies are at most 64 KiB. Any origin may call.
    A session belongs to one game. Each route but /operator, /healthz, /metrics and /openapi.yaml also answers under /games/{id},
    for that game alone. An operator's token reaches only that operator's players.
paths:
  /wallet/authenticate:
    post:
      summary: The balance, the game's configuration, and any open round
      requestBody: { $ref: "#/components/requestBodies/Session" }
      responses:
        "200":
          description: The account
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [balance, config, round]
                properties:
                  balance: { $ref: "#/components/schemas/Balance" }
                  config: { $ref: "#/components/schemas/Config" }
                  round: { nullable: true, allOf: [{ $ref: "#/components/schemas/PlayedRound" }] }
        default: { $ref: "#/components/responses/Error" }
  /wallet/balance:
    post:
      summary: The balance
      requestBody: { $ref: "#/components/requestBodies/Session" }
      responses:
        "200": { $ref: "#/components/responses/Balance" }
        default: { $ref: "#/components/responses/Error" }
  /wallet/play:
    post:
      summary: Bet. A round that pays stays active, and blocks the next bet, until it is ended
      parameters: [{ $ref: "#/components/parameters/Key" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sessionID, amount, mode]
              properties:
                sessionID: { type: string }
                amount: { type: number, description: Less than a millionth from a valid bet is that bet }
                mode: { type: string, description: In any letter case }
                currency: { type: string }
                expected:
                  description: What the player was promised. Unless each part that is given still holds, the bet is refused as outdated
                  type: object
                  properties:
                    bookVersion: { type: string, description: A version or a digest }
                    serverSeedHash: { type: string }
                    nonce: { type: integer, minimum: 0 }
      responses:
        "200":
          description: The balance after the debit, and the round
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [balance, round]
                properties:
                  balance: { $ref: "#/components/schemas/Balance" }
                  round: { $ref: "#/components/schemas/PlayedRound" }
        default: { $ref: "#/components/responses/Error" }
  /wallet/end-round:
    post:
      summary: Credit the open round's win
      parameters: [{ $ref: "#/components/parameters/Key" }]
      requestBody: { $ref: "#/components/requestBodies/Session" }
      responses:
        "200": { $ref: "#/components/responses/Balance" }
        default: { $ref: "#/components/responses/Error" }
  /bet/event:
    post:
      summary: Note where to resume the open round
      parameters: [{ $ref: "#/components/parameters/Key" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sessionID, event]
              properties: { sessionID: { type: string }, event: { type: string, maxLength: 1024 } }
      responses:
        "200":
          description: The event
          content:
            application/json:
              schema: { type: object, additionalProperties: false, required: [event], properties: { event: { type: string } } }
        default: { $ref: "#/components/responses/Error" }
  /bet/replay/{game}/{version}/{mode}/{event}:
    get:
      summary: One round of a book
      parameters:
        - { name: game, in: path, required: true, schema: { type: string }, description: "A gameID; anything else means the game of the path's prefix, or the first" }
        - { name: version, in: path, required: true, schema: { type: string }, description: "A round's bookVersion, or a digest; anything else means the present books" }
        - { name: mode, in: path, required: true, schema: { type: string } }
        - { name: event, in: path, required: true, schema: { type: string }, description: The round's id in the book }
      responses:
        "200":
          description: The round
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [payoutMultiplier, costMultiplier, bookDigest, state]
                properties:
                  bookDigest: { $ref: "#/components/schemas/Hex" }
                  payoutMultiplier: { type: number }
                  costMultiplier: { type: number }
                  state: { type: array, items: {} }
        default: { $ref: "#/components/responses/Error" }

  /demo/session:
    post:
      summary: A new player with 1,000.00 of play money, for 30 days
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                currency: { type: string, nullable: true, default: USD }
                gameID: { type: string, description: "By default the game of the path's prefix, or the first" }
      responses:
        "200": { $ref: "#/components/responses/Session" }
        default: { $ref: "#/components/responses/Error" }
  /demo/refill:
    post:
      summary: Top play money up to 1,000.00
      requestBody: { $ref: "#/components/requestBodies/Session" }
      responses:
        "200": { $ref: "#/components/responses/Balance" }
        default: { $ref: "#/components/responses/Error" }
  /bet/cancel:
    post:
      summary: Settle the fate of a bet that went unanswered. One that has been placed stands; any other is barred
      parameters:
        - { name: Idempotency-Key, in: header, required: true, schema: { type: string }, description: "The bet's, within 24 hours of it" }
      requestBody: { $ref: "#/components/requestBodies/Session" }
      responses:
        "200":
          description: The answer that the bet got, or no round if nothing was taken for it
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [round]
                properties:
                  balance: { $ref: "#/components/schemas/Balance" }
                  round: { nullable: true, allOf: [{ $ref: "#/components/schemas/PlayedRound" }] }
        default: { $ref: "#/components/responses/Error" }
  /player/history:
    post:
      summary: The player's own rounds in the session's game, newest first
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sessionID]
              properties:
                sessionID: { type: string }
                before: { type: integer, nullable: true, description: The last page's next }
                limit: { $ref: "#/components/schemas/Limit" }
      responses:
        "200": { $ref: "#/components/responses/Rounds" }
        default: { $ref: "#/components/responses/Error" }
  /fair/seeds:
    post:
      summary: The commitment to the player's seeds in the session's game
      requestBody: { $ref: "#/components/requestBodies/Session" }
      responses:
        "200":
          description: The commitment
          content: { application/json: { schema: { $ref: "#/components/schemas/Seeds" } } }
        default: { $ref: "#/components/responses/Error" }
  /fair/rotate:
    post:
      summary: Reveal the server seed, and start on the next, or on a new one if the pair was retired
      parameters: [{ $ref: "#/components/parameters/Key" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sessionID]
              properties:
                sessionID: { type: string }
                clientSeed: { type: string, minLength: 1, maxLength: 64 }
                expected:
                  description: Unless the seed with this hash is the one that would start, the request is refused as outdated
                  type: object
                  properties: { nextServerSeedHash: { type: string } }
      responses:
        "200":
          description: The new commitment, and the old seeds
          content: { application/json: { schema: { allOf: [{ $ref: "#/components/schemas/Seeds" }, { required: [revealed] }] } } }
        default: { $ref: "#/components/responses/Error" }
  /fair/books:
    get:
      summary: The present books' digests and costs, and where to download them
      parameters: [{ $ref: "#/components/parameters/Game" }]
      responses:
        "200":
          description: The modes
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [modes]
                properties:
                  modes: { type: array, items: { $ref: "#/components/schemas/Book" } }
        default: { $ref: "#/components/responses/Error" }
  /fair/books/{digest}:
    get:
      summary: The same for any book ever served
      parameters:
        - { name: digest, in: path, required: true, schema: { type: string }, description: A digest or a version }
      responses:
        "200":
          description: The book
          content: { application/json: { schema: { $ref: "#/components/schemas/Book" } } }
        default: { $ref: "#/components/responses/Error" }
  /fair/books/{digest}/{file}:
    get:
      summary: One of the three files that make a folder of any book ever served
      parameters:
        - { name: digest, in: path, required: true, schema: { type: string }, description: A digest or a version }
        - { name: file, in: path, required: true, schema: { type: string, enum: [index.json, table.csv, events.jsonl.zst] } }
      responses:
        "200":
          description: The file
          content: { application/json: {}, text/csv: {}, application/zstd: {} }
        default: { $ref: "#/components/responses/Error" }

  /operator/players:
    post:
      summary: Create a player. Creating them again changes nothing
      security: [{ operator: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [playerID, currency]
              properties:
                playerID: { type: string, pattern: "^[\\w@+:|-][\\w@+:|.-]{0,127}$" }
                currency: { type: string }
      responses:
        "200": { $ref: "#/components/responses/Player" }
        default: { $ref: "#/components/responses/Error" }
  /operator/players/{player}:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    get:
      summary: A player's balance and limits
      security: [{ operator: [] }]
      parameters:
        - { name: gameID, in: query, schema: { type: string }, description: "What the operator's own wallet is asked for; by default its first game" }
      responses:
        "200": { $ref: "#/components/responses/Player" }
        default: { $ref: "#/components/responses/Error" }
  /operator/players/{player}/sessions:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    post:
      summary: Open a session
      security: [{ operator: [] }]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                gameID: { type: string, description: It may be left out if the operator has one game }
                lifetimeSeconds: { type: integer, minimum: 1, maximum: 31622400, default: 43200 }
      responses:
        "200": { $ref: "#/components/responses/Session" }
        default: { $ref: "#/components/responses/Error" }
  /operator/players/{player}/credit:
    parameters: [{ $ref: "#/components/parameters/Player" }, { $ref: "#/components/parameters/TransferKey" }]
    post:
      summary: Add money. It is refused to an operator with its own wallet
      security: [{ operator: [] }]
      requestBody: { $ref: "#/components/requestBodies/Transfer" }
      responses:
        "200": { $ref: "#/components/responses/Balance" }
        default: { $ref: "#/components/responses/Error" }
  /operator/players/{player}/debit:
    parameters: [{ $ref: "#/components/parameters/Player" }, { $ref: "#/components/parameters/TransferKey" }]
    post:
      summary: Take money out of the ledger. The answer is what the ledger still holds
      security: [{ operator: [] }]
      requestBody: { $ref: "#/components/requestBodies/Transfer" }
      responses:
        "200": { $ref: "#/components/responses/Balance" }
        default: { $ref: "#/components/responses/Error" }
  /operator/players/{player}/rounds:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    get:
      summary: A player's rounds in every game, newest first
      security: [{ operator: [] }]
      parameters:
        - { name: before, in: query, schema: { type: integer }, description: The last page's next }
        - { name: limit, in: query, schema: { $ref: "#/components/schemas/Limit" } }
      responses:
        "200": { $ref: "#/components/responses/Rounds" }
        default: { $ref: "#/components/responses/Error" }
  /operator/players/{player}/loss-limit:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    put:
      summary: Limit bets less wins over any stretch of up to this length
      security: [{ operator: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [amount]
              properties:
                amount: { type: integer, minimum: 0, nullable: true, description: null removes the limit }
                periodSeconds: { type: integer, minimum: 1, maximum: 31622400, default: 86400 }
      responses:
        "200": { $ref: "#/components/responses/Player" }
        default: { $ref: "#/components/responses/Error" }
  /operator/players/{player}/exclusion:
    parameters: [{ $ref: "#/components/parameters/Player" }]
    put:
      summary: Keep a player from betting. An exclusion can be lengthened, and never shortened
      security: [{ operator: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [until]
              properties: { until: { $ref: "#/components/schemas/Time" } }
      responses:
        "200": { $ref: "#/components/responses/Player" }
        default: { $ref: "#/components/responses/Error" }
  /operator/summary:
    get:
      summary: Real-money turnover and realised RTP, by game, currency and mode
      security: [{ operator: [] }]
      parameters:
        - { name: from, in: query, schema: { $ref: "#/components/schemas/Time" } }
        - { name: until, in: query, schema: { $ref: "#/components/schemas/Time" } }
      responses:
        "200":
          description: The sums. Wins that are still open count as won
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [modes]
                properties:
                  modes:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [gameID, currency, mode, rounds, turnover, won, rtp]
                      properties:
                        gameID: { type: string }
                        currency: { type: string }
                        mode: { type: string }
                        rounds: { type: integer }
                        turnover: { type: number, minimum: 0, description: "Whole millionths, which may pass 64 bits" }
                        won: { type: number, minimum: 0, description: Likewise }
                        rtp: { type: number }
        default: { $ref: "#/components/responses/Error" }
  /operator/statement:
    get:
      summary: A day's money as it stood at the day's end, in UTC. docs/office.md has the rules
      security: [{ operator: [] }]
      parameters:
        - { name: date, in: query, required: true, schema: { type: string, format: date } }
        - { name: format, in: query, schema: { type: string, enum: [json, csv], default: json } }
      responses:
        "200":
          description: The totals as JSON, or as CSV a line for each transaction
          content:
            text/csv: {}
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [version, date, final, totals]
                properties:
                  version: { type: integer, enum: [1] }
                  date: { type: string, format: date }
                  final: { type: boolean, description: True from five minutes after the day's end. It then no longer changes }
                  totals:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [currency, gameID, kind, state, count, amount]
                      properties:
                        currency: { type: string }
                        gameID: { type: string, description: Empty for deposits and withdrawals }
                        kind: { type: string, enum: [debit, credit, rollback, bet, win, deposit, withdrawal] }
                        state: { type: string, enum: [done, resolved, unpaid, refused, void, pending, open] }
                        count: { type: integer }
                        amount: { type: number, minimum: 0, description: "Whole millionths, which may pass 64 bits" }
        default: { $ref: "#/components/responses/Error" }
  /operator/stuck:
    get:
      summary: The wallet's transactions that are pending after three attempts or a minute, oldest first and 100 at a time
      security: [{ operator: [] }]
      parameters:
        - { name: after, in: query, schema: { type: integer }, description: The last page's next }
      responses:
        "200":
          description: The transactions
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [transactions, next]
                properties:
                  next: { type: integer, nullable: true }
                  transactions:
                    type: array
                    items:
                      type: object
                      additionalProperties: false
                      required: [transactionID, kind, roundID, playerID, gameID, currency, amount, createdAt, attempts, lastError]
                      properties:
                        transactionID: { type: string }
                        kind: { type: string, enum: [debit, credit, rollback] }
                        roundID: { type: integer }
                        playerID: { type: string }
                        gameID: { type: string }
                        currency: { type: string }
                        amount: { type: integer, description: "For a rollback, that of its debit" }
                        createdAt: { $ref: "#/components/schemas/Time" }
                        attempts: { type: integer }
                        lastError: { type: string }
        default: { $ref: "#/components/responses/Error" }

  /guide.json:
    get:
      summary: The modes, odds and rules of the books, for the game's own page
      parameters: [{ $ref: "#/components/parameters/Game" }]
      responses:
        "200": { description: The manifest, content: { application/json: {} } }
        default: { $ref: "#/components/responses/Error" }
  /healthz:
    get:
      summary: Whether rounds of every game can be played, and the server is not stopping. No wallet is asked
      responses:
        "200": { description: They can, content: { application/json: {} } }
        default: { $ref: "#/components/responses/Error" }
  /metrics:
    get:
      summary: Prometheus metrics. They need a token if the server has any. One of several operators gets only its own series
      security: [{}, { operator: [] }]
      responses:
        "200": { description: The metrics, content: { text/plain: {} } }
        default: { $ref: "#/components/responses/Error" }
  /openapi.yaml:
    get:
      summary: This file
      responses:
        "200": { description: This file, content: { application/yaml: {} } }

components:
  securitySchemes:
    operator: { type: http, scheme: bearer }
  parameters:
    Player: { name: player, in: path, required: true, schema: { type: string } }
    Game: { name: gameID, in: query, schema: { type: string }, description: "By default the game of the path's prefix, or the first" }
    Key:
      name: Idempotency-Key
      in: header
      schema: { type: string }
      description: For 24 hours, the same player, game, route and key get the first answer again
    TransferKey:
      name: Idempotency-Key
      in: header
      required: true
      schema: { type: string }
      description: The same player and key get the first answer again, for ever
  requestBodies:
    Session:
      required: true
      content:
        application/json:
          schema: { type: object, required: [sessionID], properties: { sessionID: { type: string } } }
    Transfer:
      required: true
      content:
        application/json:
          schema: { type: object, additionalProperties: false, required: [amount], properties: { amount: { type: integer, minimum: 1 } } }
  responses:
    Error:
      description: |
        400: ERR_VAL a bad request, ERR_IS a bad session, ERR_IPB a low balance, ERR_GLE a gambling limit.
        401: ERR_ATE. 404: NOT_FOUND. 408: ERR_VAL, a body that came too late. 429: ERR_RATE.
        500: ERR_GEN, after which a bet may or may not stand, or ERR_MAINTENANCE from a server whose books are no longer the game's.
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [error, message]
            properties:
              error: { type: string, enum: [ERR_VAL, ERR_IS, ERR_IPB, ERR_GLE, ERR_ATE, NOT_FOUND, ERR_RATE, ERR_GEN, ERR_MAINTENANCE] }
              message: { type: string }
              outdated: { type: string, enum: [seeds, books], description: "With ERR_VAL: which part of what the request expected has changed" }
              walletDown:
                type: boolean
                description: |
                  With ERR_GEN: the operator's own wallet failed. A bet was not drawn, and anything taken for it will be given back.
                  After end-round the round is closed, and its win will follow
              limit: { type: string, enum: [loss, exclusion], description: "With ERR_GLE, as are the next two, unless the operator's wallet refused" }
              largestBet: { allOf: [{ $ref: "#/components/schemas/Money" }], description: "The largest amount that the limit allows now in this mode, or 0" }
              liftsAt: { type: string, format: date-time, nullable: true, description: "When this limit will allow the refused bet, or null if it is larger than the limit" }
    Balance:
      description: The balance
      content:
        application/json:
          schema: { type: object, additionalProperties: false, required: [balance], properties: { balance: { $ref: "#/components/schemas/Balance" } } }
    Session:
      description: The session. Its id is shown this once
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [sessionID, expiresAt, gameID, page]
            properties:
              sessionID: { type: string }
              expiresAt: { $ref: "#/components/schemas/Time" }
              gameID: { type: string }
              page: { type: string, nullable: true, description: "The path of the game's page, or null if the server has none for it" }
    Rounds:
      description: A page of rounds, without their state, which the replay route gives
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [rounds, next]
            properties:
              rounds: { type: array, items: { $ref: "#/components/schemas/Round" } }
              next: { type: integer, nullable: true }
    Player:
      description: The player
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [playerID, balance, lossLimit, excludedUntil]
            properties:
              playerID: { type: string }
              balance:
                description: With an operator's own wallet, only a GET asks for it. It is null from other routes, and if the wallet fails
                nullable: true
                allOf: [{ $ref: "#/components/schemas/Balance" }]
              ledgerBalance:
                description: Only with an operator's own wallet. What the ledger holds from before, which cannot be bet
                allOf: [{ $ref: "#/components/schemas/Balance" }]
              lossLimit:
                type: object
                nullable: true
                required: [amount, periodSeconds]
                properties: { amount: { $ref: "#/components/schemas/Money" }, periodSeconds: { type: integer } }
              excludedUntil: { type: string, format: date-time, nullable: true }
  schemas:
    Money: { type: integer, format: int64, minimum: 0 }
    Time: { type: string, format: date-time }
    Hex: { type: string, pattern: "^[0-9a-f]{64}$" }
    Version: { type: string, pattern: "^[0-9a-f]{64}-[0-9.]+$", description: A digest and a cost }
    Limit: { type: integer, minimum: 1, maximum: 200, default: 20 }
    Balance:
      type: object
      additionalProperties: false
      required: [amount, currency]
      properties: { amount: { $ref: "#/components/schemas/Money" }, currency: { type: string } }
    Book:
      type: object
      additionalProperties: false
      required: [name, digest, costMultiplier, version, tableSha256, eventsSha256, indexURL, tableURL, eventsURL]
      properties:
        costMultiplier: { type: number }
        version: { $ref: "#/components/schemas/Version" }
        name: { type: string }
        digest: { $ref: "#/components/schemas/Hex" }
        tableSha256: { $ref: "#/components/schemas/Hex" }
        eventsSha256: { $ref: "#/components/schemas/Hex" }
        indexURL: { type: string }
        tableURL: { type: string }
        eventsURL: { type: string }
    Config:
      type: object
      additionalProperties: false
      required: [gameID, minBet, maxBet, stepBet, defaultBetLevel, betLevels, betModes, jurisdiction, extraRoutes]
      properties:
        gameID: { type: string }
        minBet: { $ref: "#/components/schemas/Money" }
        maxBet: { $ref: "#/components/schemas/Money" }
        stepBet: { $ref: "#/components/schemas/Money" }
        defaultBetLevel: { $ref: "#/components/schemas/Money" }
        betLevels: { type: array, items: { $ref: "#/components/schemas/Money" } }
        betModes:
          type: object
          additionalProperties:
            type: object
            required: [mode, costMultiplier]
            properties: { mode: { type: string }, costMultiplier: { type: number } }
        extraRoutes:
          description: What this server offers this player beyond the platform's protocol. `expected` is that key of a bet or rotation
          type: array
          items: { type: string, enum: [history, fair, cancel, expected, refill] }
        jurisdiction:
          type: object
          required:
            [socialCasino, disabledFullscreen, disabledTurbo, disabledSuperTurbo, disabledAutoplay, disabledSlamstop, disabledSpacebar,
             disabledBuyFeature, displayNetPosition, displayRTP, displaySessionTimer, minimumRoundDuration]
          additionalProperties: false
          properties:
            socialCasino: { type: boolean }
            disabledFullscreen: { type: boolean }
            disabledTurbo: { type: boolean }
            disabledSuperTurbo: { type: boolean }
            disabledAutoplay: { type: boolean }
            disabledSlamstop: { type: boolean }
            disabledSpacebar: { type: boolean }
            disabledBuyFeature: { type: boolean }
            displayNetPosition: { type: boolean }
            displayRTP: { type: boolean }
            displaySessionTimer: { type: boolean }
            minimumRoundDuration: { type: integer, description: In milliseconds }
    PlayedRound: { allOf: [{ $ref: "#/components/schemas/Round" }, { required: [state] }] }
    Round:
      type: object
      additionalProperties: false
      required: [betID, roundID, mode, active, amount, payout, payoutMultiplier, costMultiplier, playedAt, event, fair]
      properties:
        betID: { type: integer }
        roundID: { type: integer, description: The same number }
        gameID: { type: string, description: Only in a history }
        mode: { type: string, description: As the client spelt it }
        active: { type: boolean }
        amount: { $ref: "#/components/schemas/Money" }
        payout: { $ref: "#/components/schemas/Money" }
        payoutMultiplier: { type: number }
        costMultiplier: { type: number }
        playedAt: { $ref: "#/components/schemas/Time" }
        event: { type: string, nullable: true }
        state: { type: array, items: {}, description: The round's events }
        fair:
          type: object
          additionalProperties: false
          required: [serverSeedHash, clientSeed, nonce, bookID, bookDigest, bookVersion]
          properties:
            serverSeedHash: { $ref: "#/components/schemas/Hex" }
            clientSeed: { type: string }
            nonce: { type: integer }
            bookID: { type: integer }
            bookDigest: { $ref: "#/components/schemas/Hex" }
            bookVersion: { $ref: "#/components/schemas/Version" }
            serverSeed: { allOf: [{ $ref: "#/components/schemas/Hex" }], description: Only once it has been revealed }
    Seeds:
      type: object
      additionalProperties: false
      required: [serverSeedHash, nextServerSeedHash, clientSeed, nonce]
      properties:
        serverSeedHash: { $ref: "#/components/schemas/Hex" }
        nextServerSeedHash: { $ref: "#/components/schemas/Hex" }
        clientSeed: { type: string }
        nonce: { type: integer, description: Of the next bet }
        revealed:
          type: object
          required: [serverSeed, clientSeed]
          properties: { serverSeed: { $ref: "#/components/schemas/Hex" }, clientSeed: { type: string } }
