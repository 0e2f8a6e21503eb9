paths:
  /cases:
    get:
      operationId: listCases
      summary: 'List cases: open, then further review, each by falling score; then decided, latest first'
      parameters:
        - name: state
          in: query
          schema: {$ref: '#/components/schemas/State'}
          description: Only cases in this state. Without it, all but the withdrawn.
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/CasePage'}}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}:
    get:
      operationId: getCase
      summary: A case with its evidence and votes
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      responses:
        '200': {description: The case., content: {application/json: {schema: {$ref: '#/components/schemas/CaseDetail'}}}}
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}/votes:
    post:
      operationId: vote
      summary: Rule on a case
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Ballot'}}}}
      responses:
        '201':
          description: The verdict is stored and its event will be published.
          content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: The case is decided or withdrawn, evidence_revision is stale, or the vote repeats one already cast.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The ballot is not valid.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    State:
      type: string
      enum: [open, further_review, decided, withdrawn]
      description: 'withdrawn: better reports, or further matches in the sum, took back all of the evidence, so the case has no matches.'
    Ruling: {type: string, enum: [cheating, legitimate, inconclusive]}
    CaseMatch:
      type: object
      required: [id, map, started_at, replay_sha256, score, flagged]
      properties:
        id: {type: string}
        map: {type: string, description: May be empty.}
        started_at: {type: string, format: date-time, description: The time of first arrival when the match gives none.}
        replay_sha256: {type: string, description: The first replay that gave this report.}
        flagged: {type: boolean, description: This match alone would open the case. One that would not is part of the sum.}
        score: {type: number}
    Case:
      type: object
      description: verdict is the latest ruling, absent before the first.
      required: [id, state, score, game, evidence_revision, player_id, player_name, id_scope, detectors, opened_at, matches]
      properties:
        id: {type: string, format: uuid}
        state: {$ref: '#/components/schemas/State'}
        score:
          type: number
          description: The highest score among the case's matches and its sum, from 0 to 1. It is not the chance of cheating.
        game: {type: string}
        evidence_revision: {type: integer, description: Starts at 1 and rises whenever the evidence changes.}
        player_id: {type: string, description: As the match gives it.}
        player_name: {type: string, description: The name in the player's latest match; may be empty.}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        detectors:
          type: array
          items: {type: string}
          description: The detectors that flagged the player, in a match or in the sum, by name.
        verdict: {$ref: '#/components/schemas/Ruling'}
        opened_at: {type: string, format: date-time}
        decided_at: {type: string, format: date-time, description: Present once the case is decided.}
        sum: {$ref: '#/components/schemas/Sum'}
        matches: {type: array, items: {$ref: '#/components/schemas/CaseMatch'}, description: Strongest first.}
    CasePage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Case'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
    Sum:
      type: object
      description: The player's latest matches added up. A case has one only while together they flag the player.
      required: [score, summary, added, matches]
      properties:
        score: {type: number, description: On the scale of a match's score.}
        summary: {type: string, description: 'What was added up, in plain words.'}
        added: {type: integer, description: How many matches were added up.}
        matches:
          type: array
          items: {type: string}
          description: The ids of those that count against the player. Each is among the case's matches.
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
          description: With plain totals as their measures, and no evidence. Absent in a list of cases.
    MatchEvidence:
      type: object
      required:
        - id
        - map
        - started_at
        - replay_sha256
        - score
        - flagged
        - start
        - duration
        - shots
        - hits
        - kills
        - deaths
        - warnings
        - findings
      properties:
        id: {type: string}
        map: {type: string, description: May be empty.}
        started_at: {type: string, format: date-time, description: The time of first arrival when the match gives none.}
        replay_sha256: {type: string, description: The first replay that gave this report.}
        flagged: {type: boolean, description: This match alone would open the case. One that would not is part of the sum.}
        score: {type: number}
        start: {type: number, description: 'The second, on the match''s own clock, at which its record begins.'}
        duration: {type: number, description: Seconds.}
        tick_rate: {type: number}
        shots: {type: integer}
        hits: {type: integer}
        kills: {type: integer}
        deaths: {type: integer}
        warnings: {type: array, items: {type: string}}
        findings: {type: array, items: {$ref: '#/components/schemas/Finding'}}
    Vote:
      type: object
      required: [reviewer, verdict, categories, note, evidence_revision, cast_at]
      properties:
        reviewer: {type: string}
        verdict: {$ref: '#/components/schemas/Ruling'}
        categories: {type: array, items: {type: string}}
        note: {type: string}
        evidence_revision: {type: integer, description: The revision that was ruled on.}
        cast_at: {type: string, format: date-time}
    CaseDetail:
      type: object
      description: verdict is the latest ruling, absent before the first.
      required:
        - id
        - state
        - score
        - game
        - evidence_revision
        - player_id
        - player_name
        - id_scope
        - detectors
        - opened_at
        - matches
        - votes
      properties:
        id: {type: string, format: uuid}
        state: {$ref: '#/components/schemas/State'}
        score:
          type: number
          description: The highest score among the case's matches and its sum, from 0 to 1. It is not the chance of cheating.
        game: {type: string}
        evidence_revision: {type: integer, description: Starts at 1 and rises whenever the evidence changes.}
        player_id: {type: string, description: As the match gives it.}
        player_name: {type: string, description: The name in the player's latest match; may be empty.}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        detectors:
          type: array
          items: {type: string}
          description: The detectors that flagged the player, in a match or in the sum, by name.
        verdict: {$ref: '#/components/schemas/Ruling'}
        opened_at: {type: string, format: date-time}
        decided_at: {type: string, format: date-time, description: Present once the case is decided.}
        sum: {$ref: '#/components/schemas/Sum'}
        matches: {type: array, items: {$ref: '#/components/schemas/MatchEvidence'}, description: Strongest first.}
        votes: {type: array, items: {$ref: '#/components/schemas/Vote'}, description: Oldest first.}
    Ballot:
      type: object
      required: [verdict]
      properties:
        verdict: {$ref: '#/components/schemas/Ruling'}
        note: {type: string, maxLength: 4000, description: For other moderators; it never leaves in an event.}
        categories:
          type: array
          items: {type: string, enum: [aimbot, wallhack, triggerbot, other]}
          description: Only with cheating. By default, those that the flagged detectors point to.
        evidence_revision: {type: integer, minimum: 1, description: The revision that the voter saw. A stale one gets 409.}
    Outcome:
      type: object
      required: [case_id, state, verdict, event_id, sequence]
      properties:
        case_id: {type: string, format: uuid}
        state: {$ref: '#/components/schemas/State'}
        verdict: {$ref: '#/components/schemas/Ruling'}
        event_id: {type: string, description: The id of the verdict event.}
        sequence: {type: integer}
