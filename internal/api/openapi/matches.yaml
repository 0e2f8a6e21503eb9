paths:
  /matches:
    get:
      operationId: listMatches
      summary: List the analysed matches, the latest to arrive first
      description: >-
        The period is that in which they started.
      parameters:
        - {$ref: '#/components/parameters/inGame'}
        - {name: q, in: query, schema: {type: string}, description: The start of a match's id.}
        - {name: map, in: query, schema: {type: string}}
        - {name: flagged, in: query, schema: {type: boolean}, description: True for only those that flag a player.}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/MatchSummaryPage'}}}}
        '403':
          description: The caller is a reviewer, and the game is reviewed blind or is not named.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /matches/{game}/{id}:
    get:
      operationId: getMatch
      summary: One match, by its current report
      parameters:
        - {$ref: '#/components/parameters/playerGame'}
        - {$ref: '#/components/parameters/playerID'}
      responses:
        '200': {description: The match., content: {application/json: {schema: {$ref: '#/components/schemas/MatchReport'}}}}
        '403':
          description: The caller is a reviewer, and the game is reviewed blind or is not named.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '404':
          description: No such match.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    MatchSummary:
      type: object
      required: [game, id, map, started_at, duration, player_count, flagged_players, top_score, warnings]
      properties:
        game: {type: string}
        id: {type: string}
        map: {type: string}
        started_at: {type: string, format: date-time}
        undated: {type: boolean, description: 'True when the match gives no start, and started_at is when it first arrived.'}
        duration: {type: number, description: Seconds.}
        removed: {$ref: '#/components/schemas/Removal'}
        player_count: {type: integer}
        flagged_players: {type: integer}
        top_score: {type: number}
        warnings: {type: array, items: {type: string}, description: What was odd about the data. They accuse no one.}
    MatchSummaryPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/MatchSummary'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    MatchReport:
      type: object
      required: [game, id, map, started_at, duration, player_count, flagged_players, top_score, warnings, start, versions, sealed, players, replays]
      properties:
        game: {type: string}
        id: {type: string}
        map: {type: string}
        started_at: {type: string, format: date-time}
        undated: {type: boolean, description: 'True when the match gives no start, and started_at is when it first arrived.'}
        duration: {type: number, description: Seconds.}
        removed: {$ref: '#/components/schemas/Removal'}
        player_count: {type: integer}
        flagged_players: {type: integer}
        top_score: {type: number}
        warnings: {type: array, items: {type: string}, description: What was odd about the data. They accuse no one.}
        start: {type: number, description: The second on the match's clock at which the record begins.}
        tick_rate: {type: number}
        versions: {$ref: '#/components/schemas/Versions'}
        sealed: {type: boolean, description: 'One of its players was erased, so it takes no new report.'}
        players: {type: array, items: {$ref: '#/components/schemas/MatchSeat'}, description: By seat.}
        replays: {type: array, items: {$ref: '#/components/schemas/Replay'}, description: 'The latest 100 that carried the match, the newest first.'}
    MatchSeat:
      type: object
      required: [game, player_id, player_name, id_scope, erased, team, bot, shots, hits, kills, deaths, score, flagged, flagged_by, case, findings]
      properties:
        game: {type: string}
        player_id: {type: string}
        player_name: {type: string}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        erased: {type: boolean, description: player_id is only a stand-in.}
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
        findings: {type: array, items: {$ref: '#/components/schemas/Finding'}}
