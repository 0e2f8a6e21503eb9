paths:
  /me:
    get:
      operationId: getMyAccount
      summary: The caller's account
      responses:
        '200':
          description: The account.
          content: {application/json: {schema: {$ref: '#/components/schemas/Account'}}}
        default: {$ref: '#/components/responses/Problem'}
  /me/sessions:
    get:
      operationId: listMySessions
      summary: The caller's sessions, newest first
      responses:
        '200':
          description: The live sessions.
          content: {application/json: {schema: {$ref: '#/components/schemas/BrowserSessionList'}}}
        default: {$ref: '#/components/responses/Problem'}
  /me/sessions/{id}:
    parameters: [{$ref: '#/components/parameters/credentialID'}]
    delete:
      operationId: revokeMySession
      summary: End a session
      responses:
        '204':
          description: Ended.
        default: {$ref: '#/components/responses/Problem'}
  /me/tokens:
    get:
      operationId: listMyTokens
      summary: The caller's tokens, newest first
      responses:
        '200':
          description: The tokens, expired ones included.
          content: {application/json: {schema: {$ref: '#/components/schemas/TokenList'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createMyToken
      summary: Make a personal token
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/TokenRequest'}}}}
      responses:
        '201':
          description: The token, with its secret for the only time.
          content: {application/json: {schema: {$ref: '#/components/schemas/Token'}}}
        '409': {$ref: '#/components/responses/Problem', description: 'The caller has 100 tokens.'}
        '422': {$ref: '#/components/responses/Problem', description: 'The name, scopes or expiry are refused.'}
        default: {$ref: '#/components/responses/Problem'}
  /me/tokens/{id}:
    parameters: [{$ref: '#/components/parameters/credentialID'}]
    delete:
      operationId: revokeMyToken
      summary: Revoke a token, and the sessions that it began
      responses:
        '204':
          description: Revoked.
        default: {$ref: '#/components/responses/Problem'}
  /accounts:
    get:
      operationId: listAccounts
      summary: Every person and machine, by name
      responses:
        '200':
          description: The accounts.
          content: {application/json: {schema: {$ref: '#/components/schemas/AccountList'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createAccount
      summary: Add a person or a machine
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/AccountRequest'}}}}
      responses:
        '201':
          description: Added.
          content: {application/json: {schema: {$ref: '#/components/schemas/CreatedAccount'}}}
        '409': {$ref: '#/components/responses/Problem', description: 'The name is taken.'}
        '422': {$ref: '#/components/responses/Problem', description: 'The name or the role is refused.'}
        default: {$ref: '#/components/responses/Problem'}
  /accounts/{name}:
    parameters: [{$ref: '#/components/parameters/accountName'}]
    get:
      operationId: getAccount
      summary: One account
      responses:
        '200':
          description: The account.
          content: {application/json: {schema: {$ref: '#/components/schemas/Account'}}}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: changeAccount
      summary: Change a person's role, or disable or enable an account
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/AccountChange'}}}}
      responses:
        '200':
          description: The account as it now is.
          content: {application/json: {schema: {$ref: '#/components/schemas/Account'}}}
        '409': {$ref: '#/components/responses/Problem', description: 'This is the last administrator, or the role is that of a machine or comes from OIDC.'}
        default: {$ref: '#/components/responses/Problem'}
  /accounts/{name}/sessions:
    parameters: [{$ref: '#/components/parameters/accountName'}]
    get:
      operationId: listAccountSessions
      summary: An account's sessions, newest first
      responses:
        '200':
          description: The live sessions.
          content: {application/json: {schema: {$ref: '#/components/schemas/BrowserSessionList'}}}
        default: {$ref: '#/components/responses/Problem'}
  /accounts/{name}/sessions/{id}:
    parameters: [{$ref: '#/components/parameters/accountName'}, {$ref: '#/components/parameters/credentialID'}]
    delete:
      operationId: revokeAccountSession
      summary: End a session
      responses:
        '204':
          description: Ended.
        default: {$ref: '#/components/responses/Problem'}
  /accounts/{name}/tokens:
    parameters: [{$ref: '#/components/parameters/accountName'}]
    get:
      operationId: listAccountTokens
      summary: An account's tokens, newest first
      responses:
        '200':
          description: The tokens, expired ones included.
          content: {application/json: {schema: {$ref: '#/components/schemas/TokenList'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createAccountToken
      summary: Make a machine's token
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/TokenRequest'}}}}
      responses:
        '201':
          description: The token, with its secret for the only time.
          content: {application/json: {schema: {$ref: '#/components/schemas/Token'}}}
        '409': {$ref: '#/components/responses/Problem', description: 'The account belongs to another person, is disabled or has 100 tokens.'}
        '422': {$ref: '#/components/responses/Problem', description: 'The name, scopes or expiry are refused.'}
        default: {$ref: '#/components/responses/Problem'}
  /accounts/{name}/tokens/{id}:
    parameters: [{$ref: '#/components/parameters/accountName'}, {$ref: '#/components/parameters/credentialID'}]
    delete:
      operationId: revokeAccountToken
      summary: Revoke a token, and the sessions that it began
      responses:
        '204':
          description: Revoked.
        default: {$ref: '#/components/responses/Problem'}
  /accounts/{name}/link:
    parameters: [{$ref: '#/components/parameters/accountName'}]
    post:
      operationId: createPasswordLink
      summary: Make a link at which a person chooses a new password
      responses:
        '201':
          description: The link, which replaces earlier ones. The old password works until it is used.
          content: {application/json: {schema: {$ref: '#/components/schemas/PasswordLink'}}}
        '409': {$ref: '#/components/responses/Problem', description: 'The account is disabled, is a machine or signs in through OIDC.'}
        default: {$ref: '#/components/responses/Problem'}
  /accounts/{name}/credentials:
    parameters: [{$ref: '#/components/parameters/accountName'}]
    delete:
      operationId: revokeAccount
      summary: Take away an account's password, tokens, links and sessions
      responses:
        '204':
          description: Revoked.
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    accountName: {name: name, in: path, required: true, schema: {type: string}}
    credentialID: {name: id, in: path, required: true, schema: {type: integer}}
  schemas:
    AccountRole: {type: string, enum: [spectator, reviewer, senior, administrator, machine]}
    TokenScope:
      type: string
      enum: ['replays:write', 'reports:write', 'appeals:write', 'verdicts:read', 'players:read', 'players:erase', 'metrics:read']
    Account:
      type: object
      required: [name, role, has_password, issuer, created_at, signed_in_at, disabled_at]
      properties:
        name: {type: string}
        role: {$ref: '#/components/schemas/AccountRole'}
        has_password: {type: boolean}
        issuer: {type: [string, 'null'], description: 'Set for a person who signs in through OIDC, and so has no password or link.'}
        created_at: {type: string, format: date-time}
        signed_in_at: {type: [string, 'null'], format: date-time, description: The latest sign-in.}
        disabled_at: {type: [string, 'null'], format: date-time}
    AccountList:
      type: object
      required: [items]
      properties: {items: {type: array, items: {$ref: '#/components/schemas/Account'}}}
    AccountRequest:
      type: object
      required: [name, role]
      properties:
        name: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9._@+-]{0,63}$', description: Unique whatever its case. It never changes.}
        role: {$ref: '#/components/schemas/AccountRole'}
    CreatedAccount:
      type: object
      required: [account]
      properties:
        account: {$ref: '#/components/schemas/Account'}
        link: {type: string, description: As in PasswordLink. A machine has none.}
    PasswordLink:
      type: object
      required: [link]
      properties:
        link:
          type: string
          description: '/welcome#code=CODE&name=NAME, after the public URL if one is set. It works once, within 72 hours.'
    AccountChange:
      type: object
      description: What is left out stays as it is.
      properties:
        role: {type: string, enum: [spectator, reviewer, senior, administrator]}
        disabled: {type: boolean, description: 'Disabling ends all tokens, links and sessions for good, and keeps the password.'}
    BrowserSession:
      type: object
      required: [id, user_agent, address, created_at, last_used_at, expires_at, current]
      properties:
        id: {type: integer}
        user_agent: {type: string, description: As the browser gave it.}
        address: {type: string, description: The IP address that signed in.}
        created_at: {type: string, format: date-time}
        last_used_at: {type: [string, 'null'], format: date-time, description: To within a minute.}
        expires_at: {type: string, format: date-time}
        current: {type: boolean, description: Whether this session made the request.}
    BrowserSessionList:
      type: object
      required: [items]
      properties: {items: {type: array, items: {$ref: '#/components/schemas/BrowserSession'}}}
    TokenRequest:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 100, description: What the token is for.}
        scopes: {type: array, items: {$ref: '#/components/schemas/TokenScope'}, description: At least one for a machine; none for a person.}
        expires_at: {type: [string, 'null'], format: date-time, description: By default it lasts until it is revoked.}
    Token:
      type: object
      required: [id, name, scopes, expires_at, created_at, last_used_at]
      properties:
        id: {type: integer}
        name: {type: string}
        scopes: {type: array, items: {$ref: '#/components/schemas/TokenScope'}}
        expires_at: {type: [string, 'null'], format: date-time}
        created_at: {type: string, format: date-time}
        last_used_at: {type: [string, 'null'], format: date-time, description: To within a minute.}
        secret: {type: string, description: Only in the answer that makes the token.}
    TokenList:
      type: object
      required: [items]
      properties: {items: {type: array, items: {$ref: '#/components/schemas/Token'}}}
