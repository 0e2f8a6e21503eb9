paths:
  /signin:
    get:
      operationId: getSignInWays
      summary: Which ways to sign in exist
      responses:
        '200':
          description: The ways. A link's code and a personal token always work too.
          content: {application/json: {schema: {$ref: '#/components/schemas/SignInWays'}}}
        default: {$ref: '#/components/responses/Problem'}
  /session:
    post:
      operationId: signIn
      summary: Exchange a password, a sign-in code or a personal token for a session cookie
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}}
      responses:
        '201':
          description: Signed in; the cookie is set.
          content: {application/json: {schema: {$ref: '#/components/schemas/Session'}}}
        '401': {$ref: '#/components/responses/Problem', description: 'The secret is wrong, spent or expired, or the account is disabled.'}
        '409': {$ref: '#/components/responses/Problem', description: 'The token belongs to a machine or to a person who signs in through OIDC.'}
        '429': {$ref: '#/components/responses/Problem', description: 'Too many attempts. Retry-After gives the seconds to wait.'}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: getSession
      summary: Who the caller is
      responses:
        '200':
          description: The caller.
          content: {application/json: {schema: {$ref: '#/components/schemas/Session'}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: signOut
      summary: End the cookie's session
      responses:
        '204':
          description: Signed out.
        default: {$ref: '#/components/responses/Problem'}
  /password:
    post:
      operationId: acceptInvitation
      summary: Choose a password with the code of a link, and sign in
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Acceptance'}}}}
      responses:
        '201':
          description: Signed in; the cookie is set, and the person's other sessions have ended.
          content: {application/json: {schema: {$ref: '#/components/schemas/Session'}}}
        '401': {$ref: '#/components/responses/Problem', description: 'The link is spent, replaced or expired.'}
        '422': {$ref: '#/components/responses/Problem', description: 'The password is refused. The link still works.'}
        default: {$ref: '#/components/responses/Problem'}
  /me/password:
    put:
      operationId: changePassword
      summary: Set the caller's password and end their other sessions
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/PasswordChange'}}}}
      responses:
        '204':
          description: Changed. Tokens go on working.
        '409': {$ref: '#/components/responses/Problem', description: 'The caller signs in through OIDC.'}
        '422': {$ref: '#/components/responses/Problem', description: 'The current password is wrong, or the new one is refused.'}
        '429': {$ref: '#/components/responses/Problem', description: 'Too many attempts. Retry-After gives the seconds to wait.'}
        default: {$ref: '#/components/responses/Problem'}
  /oidc/start:
    get:
      operationId: startOIDC
      summary: Send the browser to the identity provider
      description: Follow it as a link. The content security policy stops a form or a fetch.
      parameters:
        - {name: next, in: query, schema: {type: string}, description: 'The path of the dashboard page to end on; / by default.'}
      responses:
        '303':
          description: To the provider, or to /signin?error=unavailable.
        '404': {$ref: '#/components/responses/Problem', description: 'No provider is set up.'}
        default: {$ref: '#/components/responses/Problem'}
  /oidc/callback:
    get:
      operationId: finishOIDC
      summary: Where the identity provider sends the browser back
      parameters:
        - {name: code, in: query, schema: {type: string}, description: 'The authorisation code.'}
        - {name: state, in: query, schema: {type: string}, description: 'The state of the attempt.'}
        - {name: error, in: query, schema: {type: string}, description: 'Why there is no code.'}
        - {name: error_description, in: query, schema: {type: string}, description: 'The same in words.'}
      responses:
        '303':
          description: >-
            Signed in, to the page that was asked for. Otherwise to /signin?error=WORD: denied (the person has no role
            here or is disabled), refused (the provider or the person said no), expired (the attempt is over ten minutes
            old or began in another browser) or unavailable (the server's log has the cause).
        '404': {$ref: '#/components/responses/Problem', description: 'No provider is set up.'}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Session:
      type: object
      required: [name, role]
      properties: {name: {type: string}, role: {type: string, enum: [spectator, reviewer, senior, administrator]}}
    SignIn:
      type: object
      description: A name with a password, or a code, or a token.
      properties:
        name: {type: string, description: In any case.}
        password: {type: string, maxLength: 256}
        code: {type: string, description: 'The one-time code of a sign-in link, /signin#CODE.'}
        token: {type: string, description: A personal API token. The session ends when the token does.}
    SignInWays:
      type: object
      required: [password, oidc]
      properties:
        password:
          type: object
          description: The lengths of a new password, in characters.
          required: [min_length, max_length]
          properties: {min_length: {type: integer}, max_length: {type: integer}}
        oidc:
          type: [object, 'null']
          description: Null when no provider is set up.
          required: [name, url]
          properties:
            name: {type: string, description: 'To follow "Sign in with".'}
            url: {type: string, description: 'The address of a link that starts the sign-in. It takes ?next=PATH.'}
    Acceptance:
      type: object
      required: [code, password]
      properties:
        code: {type: string, description: 'From the link /welcome#code=CODE&name=NAME, whose fragment reads as a query string.'}
        password: {type: string, minLength: 15, maxLength: 256}
    PasswordChange:
      type: object
      required: [password]
      properties:
        current: {type: string, description: Required when the account has_password.}
        password: {type: string, minLength: 15, maxLength: 256}
