paths:
  /players/{game}/{id}:
    get:
      operationId: getPlayer
      summary: A player's standing now
      parameters:
        - {name: game, in: path, schema: {type: string}, required: true}
        - {name: id, in: path, schema: {type: string}, required: true, description: 'Percent-encoded, slashes too.'}
        - name: match
          in: query
          schema: {type: string}
          description: The match's id, for a player whose id_scope is match.
      responses:
        '200': {description: The standing., content: {application/json: {schema: {$ref: '#/components/schemas/Standing'}}}}
        '404':
          description: No such player.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    Standing:
      type: object
      required: [game, player_id, player_name, id_scope, convicted, sequence, open_case, matches]
      properties:
        game: {type: string}
        player_id: {type: string}
        player_name: {type: string}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        convicted: {type: boolean, description: Whether any conviction stands.}
        sequence: {type: integer, description: That of the player's latest verdict event; 0 before the first.}
        open_case: {type: [string, 'null'], description: The id of the player's undecided case.}
        matches: {type: integer, description: How many matches the player appears in.}
    Removal:
      type: object
      description: Says that bytes are no longer stored. Absent while they are.
      required: [by, at]
      properties:
        by: {type: string, enum: [retention, erasure]}
        at: {type: string, format: date-time}
