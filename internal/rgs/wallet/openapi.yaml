openapi: 3.0.3
info:
  title: An operator's wallet, as Downbeat calls it
  version: "1"
  description: |
    The operator serves these four paths, and the game server calls them. Money is integer millionths of a currency.
    Each call is signed as the Standard Webhooks specification says. A wallet should ignore any key that it does not know.

    Success is status 200 with a balance. A debit may be refused for good. Any other answer, or none, leaves the call's fate
    unknown: a debit is then rolled back, and a credit or a rollback is sent again until it succeeds.
    A repeated transactionID moves nothing again, and should move nothing at another path either.
    An answer may be 64 KiB at most, and a redirect is not followed.
servers:
  - url: https://wallet.example.com/downbeat
security:
  - { id: [], timestamp: [], signature: [] }
paths:
  /balance:
    post:
      operationId: balance
      summary: Give the player's balance
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Player" }
      responses:
        "200": { $ref: "#/components/responses/Success" }
        default: { $ref: "#/components/responses/Unknown" }
  /debit:
    post:
      operationId: debit
      summary: Take a bet, before its round is drawn
      description: A debit that a rollback has named moves nothing, whichever of them comes first.
      requestBody: { $ref: "#/components/requestBodies/Movement" }
      responses:
        "200": { $ref: "#/components/responses/Success" }
        "400":
          description: Refused for good. It moved nothing, and no rollback follows. With any other code, its fate is unknown
          content:
            application/json:
              schema:
                type: object
                required: [error]
                properties:
                  error: { type: string, enum: [INSUFFICIENT_FUNDS, LIMIT, BLOCKED] }
        default: { $ref: "#/components/responses/Unknown" }
  /credit:
    post:
      operationId: credit
      summary: Pay a round that was drawn, with 0 for a loss
      description: It cannot be refused, even for a player who has since been blocked.
      requestBody: { $ref: "#/components/requestBodies/Movement" }
      responses:
        "200": { $ref: "#/components/responses/Success" }
        default: { $ref: "#/components/responses/Unknown" }
  /rollback:
    post:
      operationId: rollback
      summary: Undo a debit of unknown fate, which gets no draw
      description: It gives back whatever the debit took. If the debit has not been seen, it succeeds, and bars that debit.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/Transaction"
                - type: object
                  required: [debitID]
                  properties:
                    debitID: { type: string, description: The debit's transactionID }
      responses:
        "200": { $ref: "#/components/responses/Success" }
        default: { $ref: "#/components/responses/Unknown" }
components:
  securitySchemes:
    id:
      { type: apiKey, in: header, name: webhook-id, description: "The transactionID, or random text for a balance" }
    timestamp:
      { type: apiKey, in: header, name: webhook-timestamp, description: "When this attempt was sent, in seconds since 1970" }
    signature:
      type: apiKey
      in: header
      name: webhook-signature
      description: |
        One signature for each secret in use, parted by spaces. Each is "v1," and the base64 of the HMAC-SHA256 of
        "id.timestamp.body". The key is the bytes whose base64 follows "whsec_" in the secret.
  schemas:
    Player:
      type: object
      required: [playerID, gameID, currency]
      properties:
        playerID: { type: string, description: As the operator gave it }
        gameID: { type: string }
        currency: { type: string, example: EUR }
    Transaction:
      allOf:
        - $ref: "#/components/schemas/Player"
        - type: object
          required: [transactionID, roundID]
          properties:
            transactionID: { type: string, description: "A UUID, the same at each attempt" }
            roundID: { type: string, pattern: "^[0-9]+$", description: Shared by a debit and its credit or rollback }
  requestBodies:
    Movement:
      required: true
      content:
        application/json:
          schema:
            allOf:
              - $ref: "#/components/schemas/Transaction"
              - type: object
                required: [amount]
                properties:
                  amount: { type: integer, format: int64, minimum: 0, description: Millionths, example: 1000000 }
  responses:
    Success:
      description: Done, now or before
      content:
        application/json:
          schema:
            type: object
            required: [balance]
            properties:
              balance:
                type: integer
                format: int64
                description: Millionths, after the call. A repeat may give the first answer's or the present one
    Unknown:
      description: Its fate is unknown. Use 401 for a bad signature. The start of the body is shown to support staff
