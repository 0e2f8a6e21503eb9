paths:
  /session:
    post:
      operationId: signIn
      summary: Exchange a sign-in code or a personal token for a session cookie
      security: []
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/SignIn'}}}}
      responses:
        '201':
          description: Signed in; the cookie is set.
          content: {application/json: {schema: {$ref: '#/components/schemas/Session'}}}
        '401':
          description: The code or token is unknown, spent or expired.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
    get:
      operationId: getSession
      summary: Who the caller is
      responses:
        '200': {description: The caller., content: {application/json: {schema: {$ref: '#/components/schemas/Session'}}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: signOut
      summary: End the cookie's session
      responses: {'204': {description: Signed out.}, default: {$ref: '#/components/responses/Problem'}}
components:
  schemas:
    Session:
      type: object
      required: [name, role]
      properties: {name: {type: string}, role: {type: string, enum: [reviewer, senior, administrator]}}
    SignIn:
      type: object
      description: Exactly one of the two.
      properties:
        code: {type: string, description: 'The one-time code of a sign-in link, /signin#CODE.'}
        token: {type: string, description: A personal API token.}
