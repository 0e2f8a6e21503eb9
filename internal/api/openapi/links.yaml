paths:
  /link:
    get:
      operationId: getOwnLink
      summary: The match to which the caller's link admits
      responses:
        '200':
          description: Look for it under /live, and then under /watch.
          content: {application/json: {schema: {$ref: '#/components/schemas/OwnLink'}}}
        default: {$ref: '#/components/responses/Problem'}
  /links:
    get:
      operationId: listLinks
      summary: List the links that still work, the newest first
      parameters:
        - {name: game, in: query, schema: {type: string}}
        - {name: match, in: query, schema: {type: string}}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/MatchLinkPage'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createLink
      summary: Give out a link to one match, live or finished
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: '#/components/schemas/NewMatchLink'}}}
      responses:
        '201':
          description: The link. Its secret is shown this once.
          content: {application/json: {schema: {$ref: '#/components/schemas/IssuedMatchLink'}}}
        '404':
          description: No such match is live or analysed.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The expiry or the name is out of range.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /links/{id}:
    delete:
      operationId: revokeLink
      summary: Revoke a link, and cut off whoever is watching by it
      parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
      responses:
        '204': {description: It no longer works.}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    OwnLink:
      type: object
      required: [game, match, expires_at]
      properties:
        game: {type: string}
        match: {type: string}
        expires_at: {type: string, format: date-time}
    NewMatchLink:
      type: object
      required: [game, match]
      properties:
        game: {type: string}
        match: {type: string}
        name: {type: string, maxLength: 100, description: Whom it is for. Only administrators see it.}
        expires_at: {type: string, format: date-time, description: At most 30 days from now. The default is one day.}
    MatchLink:
      type: object
      required: [id, game, match, name, created_by, created_at, expires_at]
      properties:
        id: {type: integer}
        game: {type: string}
        match: {type: string}
        name: {type: string}
        created_by: {type: string}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time}
    IssuedMatchLink:
      type: object
      required: [id, game, match, name, created_by, created_at, expires_at, secret, path]
      properties:
        id: {type: integer}
        game: {type: string}
        match: {type: string}
        name: {type: string}
        created_by: {type: string}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time}
        secret: {type: string, description: 'To send as Authorization: Bearer SECRET.'}
        path: {type: string, description: 'The dashboard''s page for it, with the secret in the fragment.'}
    MatchLinkPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/MatchLink'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
