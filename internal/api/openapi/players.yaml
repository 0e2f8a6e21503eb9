paths:
  /players:
    get:
      operationId: findPlayers
      summary: Find players by id or name
      description: >-
        The player whose id is exactly q leads, and the rest follow, the newest first. Erased players are left out.
      parameters:
        - {$ref: '#/components/parameters/inGame'}
        - {name: q, in: query, schema: {type: string}, description: 'The start of an id or of the latest name, in either case.'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/StandingPage'}}}}
        '403':
          description: The caller is a reviewer, and the game is reviewed blind or is not named.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /players/{game}/{id}:
    get:
      operationId: getPlayer
      summary: A player's standing now
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
        - {$ref: '#/components/parameters/playerMatch'}
        - {$ref: '#/components/parameters/playerIDInQuery'}
      responses:
        '200': {description: The standing., content: {application/json: {schema: {$ref: '#/components/schemas/Standing'}}}}
        '403':
          description: The caller is a reviewer, and the game is reviewed blind or is not named.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '404':
          description: No such player.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /players/{game}/{id}/matches:
    get:
      operationId: listPlayerMatches
      summary: A player's matches and scores, the latest to start first
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
        - {$ref: '#/components/parameters/playerMatch'}
        - {$ref: '#/components/parameters/playerIDInQuery'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/PlayedMatchPage'}}}}
        '403':
          description: The caller is a reviewer, and the game is reviewed blind or is not named.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '404':
          description: No such player.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /players/{game}/{id}/cases:
    get:
      operationId: listPlayerCases
      summary: A player's cases, the latest to open first
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
        - {$ref: '#/components/parameters/playerMatch'}
        - {$ref: '#/components/parameters/playerIDInQuery'}
        - {$ref: '#/components/parameters/inState'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/CaseRecordPage'}}}}
        '403':
          description: The caller is a reviewer, and the game is reviewed blind or is not named.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '404':
          description: No such player.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /players/{game}/{id}/verdicts:
    get:
      operationId: listPlayerVerdicts
      summary: A player's verdicts, the latest first, those in shadow too
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
        - {$ref: '#/components/parameters/playerMatch'}
        - {$ref: '#/components/parameters/playerIDInQuery'}
        - {$ref: '#/components/parameters/inState'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/VerdictRecordPage'}}}}
        '403':
          description: The caller is a reviewer, and the game is reviewed blind or is not named.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '404':
          description: No such player.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /players/{game}/{id}/erasure:
    post:
      operationId: erasePlayer
      summary: Erase a player's identity, for good
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
        - {$ref: '#/components/parameters/playerMatch'}
        - {$ref: '#/components/parameters/playerIDInQuery'}
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/ErasureRequest'}}}
      responses:
        '200': {description: Erased., content: {application/json: {schema: {$ref: '#/components/schemas/Erasure'}}}}
        '404':
          description: No such player.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: The player has an undecided case or a standing conviction and force is not set, or was erased already.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    playerGame: {name: game, in: path, schema: {type: string}, required: true}
    playerID: {name: id, in: path, schema: {type: string}, required: true, description: 'Percent-encoded, slashes too.'}
    playerMatch: {name: match, in: query, schema: {type: string}, description: "The match's id, for a player whose id_scope is match."}
    playerIDInQuery: {name: id, in: query, schema: {type: string}, description: 'The id, when the path has - in its place. It is for the ids . and .., which clients resolve in a path.'}
    inGame: {name: game, in: query, schema: {type: string}, description: Every game when absent.}
    inState: {name: state, in: query, schema: {type: string, enum: [escalated, open, further_review, decided, overturned, expired, withdrawn]}, description: The state that the case is in now.}
    from: {name: from, in: query, schema: {type: string}, description: 'The start of the period: an RFC 3339 time, or a date for its midnight in UTC.'}
    to: {name: to, in: query, schema: {type: string}, description: 'The end of the period, which is not part of it. Written as from is.'}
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
        match: {type: string, description: 'When id_scope is match, that match. Pass it to the routes of this player.'}
        erased_at: {type: string, format: date-time, description: Present when player_id is only a stand-in.}
    StandingPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Standing'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    PlayedMatch:
      type: object
      required: [id, map, started_at, duration, team, bot, shots, hits, kills, deaths, score, flagged, flagged_by, case]
      properties:
        id: {type: string}
        map: {type: string}
        started_at: {type: string, format: date-time}
        undated: {type: boolean, description: 'True when the match gives no start, and started_at is when it first arrived.'}
        duration: {type: number, description: Seconds.}
        removed: {$ref: '#/components/schemas/Removal'}
        team: {type: string}
        bot: {type: boolean}
        shots: {type: integer}
        hits: {type: integer}
        kills: {type: integer}
        deaths: {type: integer}
        score: {type: number, description: 'From 0 to 1. It orders players by suspicion, and is no probability.'}
        flagged: {type: boolean, description: This match alone would open a case.}
        flagged_by: {type: array, items: {type: string}, description: The detectors that flagged the player.}
        case: {type: [string, 'null'], description: The id of the player's case that holds this match.}
    PlayedMatchPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/PlayedMatch'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    CaseRecord:
      type: object
      required: [id, game, player_id, player_name, id_scope, state, origin, score, detectors, reporters, match_count, shadow, opened_at, closed_at]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        player_id: {type: string}
        player_name: {type: string}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        state: {type: string, enum: [escalated, open, further_review, decided, overturned, expired, withdrawn]}
        origin: {type: string, enum: [detectors, reports, manual]}
        score: {type: number}
        detectors: {type: array, items: {type: string}}
        reporters: {type: integer}
        match_count: {type: integer}
        verdict: {type: string, enum: [cheating, legitimate, inconclusive], description: The latest ruling.}
        shadow: {type: boolean, description: The latest ruling was a label only.}
        opened_at: {type: string, format: date-time}
        closed_at: {type: [string, 'null'], format: date-time}
    CaseRecordPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/CaseRecord'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    VerdictRecord:
      type: object
      required: [id, case_id, game, player_id, player_name, id_scope, verdict, effect, shadow, sequence, stands, categories, detectors, decided_at]
      properties:
        id: {type: string, format: uuid, description: Also that of its event.}
        case_id: {type: string, format: uuid}
        game: {type: string}
        player_id: {type: string}
        player_name: {type: string}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        verdict: {type: string, enum: [cheating, legitimate, inconclusive]}
        effect: {type: string, enum: [convict, overturn, none]}
        shadow: {type: boolean, description: 'A label only, with no event and no sequence.'}
        sequence: {type: [integer, 'null']}
        stands: {type: boolean, description: False once its case has a later verdict.}
        categories: {type: array, items: {type: string}}
        detectors: {type: array, items: {type: object, required: [name, version], properties: {name: {type: string}, version: {type: integer}}}}
        decided_at: {type: string, format: date-time}
    VerdictRecordPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/VerdictRecord'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    ErasureRequest:
      type: object
      properties:
        force:
          type: boolean
          description: Withdraw an undecided case, drop a pending appeal, and leave a conviction that can never be overturned.
    Erasure:
      type: object
      required: [stand_in, matches, held_by, events_until]
      properties:
        stand_in: {type: string, description: The random id under which the record goes on.}
        matches: {type: integer, description: 'How many they played, which are now sealed.'}
        held_by: {type: array, items: {type: string, format: uuid}, description: The cases of others that keep files of those matches for now.}
        events_until: {type: [string, 'null'], format: date-time, description: When the last verdict event with their id goes at the earliest.}
    Removal:
      type: object
      description: Says that the bytes are no longer stored, so nothing can be watched. Absent while they are.
      required: [by, at]
      properties:
        by: {type: string, enum: [retention, erasure]}
        at: {type: string, format: date-time}
