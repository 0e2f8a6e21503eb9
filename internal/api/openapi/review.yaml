paths:
  /cases:
    get:
      operationId: listCases
      summary: List the queue
      description: 'Escalated, open, then further review, each the most urgent first; then the closed ones, the latest first. A blinded reviewer gets only the cases that wait for their vote, all shown as open. A page''s cost does not grow with the queue, so poll it to stay current.'
      parameters:
        - {name: state, in: query, schema: {$ref: '#/components/schemas/State'}, description: 'Without it, all but the expired and the withdrawn.'}
        - {name: game, in: query, schema: {type: string}, description: Only this game's.}
        - {name: detector, in: query, schema: {type: string}, description: Only those that this detector flagged.}
        - {name: q, in: query, schema: {type: string}, description: 'A player''s id, a match''s id, or the start of a player''s name in either case.'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200':
          description: One page.
          content: {application/json: {schema: {$ref: '#/components/schemas/CasePage'}}}
        '403':
          description: 'A reviewer who is blinded in every game asked for a search, or for a state other than open.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: openCase
      summary: Open a case by hand
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Referral'}}}}
      responses:
        '201':
          description: The new case.
          content: {application/json: {schema: {$ref: '#/components/schemas/CaseDetail'}}}
        '404':
          description: No such player.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: 'The player has an undecided case, or a match is not theirs or has been ruled on for them.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/next:
    post:
      operationId: nextCase
      summary: Claim the first case that the caller can rule on
      description: 'A case that the caller holds comes first, so a reload claims nothing more. To pass a case by, release it and name it in skip. Seniors get escalated cases first.'
      requestBody: {required: false, content: {application/json: {schema: {$ref: '#/components/schemas/NextWish'}}}}
      responses:
        '200':
          description: 'The case, or null when none is free.'
          content: {application/json: {schema: {$ref: '#/components/schemas/NextCase'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}:
    get:
      operationId: getCase
      summary: 'A case with its evidence, votes and notes'
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      responses:
        '200':
          description: The case. A blinded caller gets evidence only while they hold it.
          content: {application/json: {schema: {$ref: '#/components/schemas/CaseDetail'}}}
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}/claim:
    post:
      operationId: claimCase
      summary: 'Claim a case for five minutes, or renew the claim'
      description: Call it every minute while the case is on screen.
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      responses:
        '200':
          description: The case as in a list. A new evidence_revision means that it should be read again.
          content: {application/json: {schema: {$ref: '#/components/schemas/Case'}}}
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: 'It is closed, held by another, escalated and the caller is no senior, or waiting for someone who has not had their say.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: releaseCase
      summary: End the caller's claim on a case
      parameters:
        - {name: id, in: path, schema: {type: string, format: uuid}, required: true}
        - {name: force, in: query, schema: {type: boolean}, description: 'True to end the claim whoever has it, which a senior may.'}
      responses:
        '204':
          description: 'The caller does not hold it. With force, no one does.'
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: 'With force: someone else holds it, and the caller is no senior.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}/votes:
    post:
      operationId: vote
      summary: Vote on a case that the caller or no one holds
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Ballot'}}}}
      responses:
        '201':
          description: The vote is stored and the claim has ended. Any verdict's event will be published.
          content: {application/json: {schema: {$ref: '#/components/schemas/Outcome'}}}
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: As for a claim; or the evidence has changed; or the vote repeats one already cast.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}/escalation:
    post:
      operationId: escalateCase
      summary: Hand a case to a senior
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/Reason'}}}}
      responses:
        '204':
          description: 'It is escalated, and the claim has ended.'
        '404':
          description: No such case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: 'It is closed, already escalated, or held by another.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /cases/{id}/notes:
    post:
      operationId: addNote
      summary: 'Write a note on a case, or pin one to a moment'
      parameters: [{name: id, in: path, schema: {type: string, format: uuid}, required: true}]
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/NewNote'}}}}
      responses:
        '201':
          description: The note.
          content: {application/json: {schema: {$ref: '#/components/schemas/Note'}}}
        '403':
          description: A blinded caller does not hold the case.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '404':
          description: 'No such case, or no such handle in it.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '409':
          description: 'The caller has 100 notes on it, or its player was erased.'
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
  /reports:
    post:
      operationId: fileReport
      summary: File a player's report of another
      description: 'It counts once the match has been analysed, which may be up to 30 days later.'
      requestBody: {required: true, content: {application/json: {schema: {$ref: '#/components/schemas/NewPlayerReport'}}}}
      responses:
        '202':
          description: It is kept. The answer never says whether there is a case.
          content: {application/json: {schema: {$ref: '#/components/schemas/ReportReceipt'}}}
        '422':
          description: The body is not valid; detail names the field.
          content: {application/problem+json: {schema: {$ref: '#/components/schemas/Problem'}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  schemas:
    State:
      type: string
      enum: [escalated, open, further_review, decided, overturned, expired, withdrawn]
      description: The first three are undecided. A blinded caller reads further_review as open and overturned as decided, except in the outcome of their own vote.
    Ruling: {type: string, enum: [cheating, legitimate, inconclusive]}
    Category: {type: string, enum: [aimbot, wallhack, triggerbot, other]}
    Claim:
      type: object
      required: [mine, expires_at, evidence_revision]
      properties:
        mine: {type: boolean}
        holder: {type: string, description: A name. Absent for a blinded caller.}
        expires_at: {type: string, format: date-time}
        evidence_revision: {type: integer, description: The case's when the claim began.}
    CaseMatch:
      type: object
      required: [id, started_at, replay_sha256, handle, map, score, flagged, cited]
      properties:
        id: {type: string}
        started_at: {type: string, format: date-time}
        undated: {type: boolean, description: 'True when the match gives no start, and started_at is when it first arrived.'}
        replay_sha256: {type: string, description: The first replay that gave this report.}
        handle: {type: string, description: 'Names the match within this case, for the viewer and for pins. It means nothing outside it.'}
        map: {type: string, description: May be empty.}
        score: {type: number}
        flagged: {type: boolean, description: This match alone would open the case.}
        cited:
          type: boolean
          description: Reporters or a moderator named it. A match that is neither flagged nor cited is part of the sum.
    Case:
      type: object
      required: [id, game, state, origin, score, evidence_revision, detectors, reporters, claim, voted, blind]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        state: {$ref: '#/components/schemas/State'}
        origin:
          type: string
          enum: [detectors, reports, manual]
          description: 'What opened it. With reports and no detectors, it is report-only.'
        score:
          type: number
          description: 'The highest score among its matches and its sum, from 0 to 1. It is not the chance of cheating.'
        evidence_revision: {type: integer, description: Starts at 1 and rises whenever the evidence changes.}
        detectors: {type: array, items: {type: string}, description: 'Those that flagged the player, in a match or in the sum, by name.'}
        reporters: {type: integer, description: Distinct people who reported the player.}
        claim: {anyOf: [{$ref: '#/components/schemas/Claim'}, {type: 'null'}], description: Null when no one holds it.}
        voted: {type: boolean, description: The caller has voted on the present evidence.}
        blind:
          type: boolean
          description: 'The caller is blinded. Otherwise player_id, player_name, id_scope, shadow, opened_at and matches are present.'
        player_id: {type: string, description: As the match gives it.}
        player_name: {type: string, description: The name in the player's latest match; may be empty.}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        verdict:
          $ref: '#/components/schemas/Ruling'
          description: 'The latest ruling. Absent before the first, and for a blinded caller.'
        shadow: {type: boolean, description: 'Its ruling was a label only or, while it is undecided, would be.'}
        opened_at: {type: string, format: date-time}
        decided_at:
          type: string
          format: date-time
          description: 'Present once it is decided or overturned, unless the caller is blinded.'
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
      description: The player's latest matches added up. A case has one only while together they flag the player. A blinded caller gets it only with evidence.
      required: [score, summary, added, matches]
      properties:
        score: {type: number, description: On the scale of a match's score.}
        summary: {type: string, description: 'What was added up, in plain words.'}
        added: {type: integer, description: How many matches were added up.}
        matches:
          type: array
          items: {type: string}
          description: 'Those of the case''s matches that count against the player: ids, or for a blinded caller handles.'
        findings:
          type: array
          items: {$ref: '#/components/schemas/Finding'}
          description: 'With plain totals as their measures, and no evidence. Absent in a list of cases.'
    MatchEvidence:
      type: object
      description: 'A blinded caller gets no id, started_at or replay_sha256, pseudonyms as targets, and one stock sentence for any warnings.'
      required: [handle, map, score, flagged, cited, start, duration, shots, hits, kills, deaths, warnings, findings]
      properties:
        id: {type: string}
        started_at: {type: string, format: date-time}
        undated: {type: boolean, description: 'True when the match gives no start, and started_at is when it first arrived.'}
        replay_sha256: {type: string, description: The first replay that gave this report.}
        handle: {type: string, description: 'Names the match within this case, for the viewer and for pins. It means nothing outside it.'}
        map: {type: string, description: May be empty.}
        score: {type: number}
        flagged: {type: boolean, description: This match alone would open the case.}
        cited:
          type: boolean
          description: Reporters or a moderator named it. A match that is neither flagged nor cited is part of the sum.
        start: {type: number, description: 'The second, on the match''s own clock, at which its record begins.'}
        duration: {type: number, description: Seconds.}
        tick_rate: {type: number}
        shots: {type: integer}
        hits: {type: integer}
        kills: {type: integer}
        deaths: {type: integer}
        warnings: {type: array, items: {type: string}}
        findings: {type: array, items: {$ref: '#/components/schemas/Finding'}}
    CaseDetail:
      type: object
      required: [id, game, state, origin, score, evidence_revision, detectors, reporters, claim, voted, blind, votes, notes]
      properties:
        id: {type: string, format: uuid}
        game: {type: string}
        state: {$ref: '#/components/schemas/State'}
        origin:
          type: string
          enum: [detectors, reports, manual]
          description: 'What opened it. With reports and no detectors, it is report-only.'
        score:
          type: number
          description: 'The highest score among its matches and its sum, from 0 to 1. It is not the chance of cheating.'
        evidence_revision: {type: integer, description: Starts at 1 and rises whenever the evidence changes.}
        detectors: {type: array, items: {type: string}, description: 'Those that flagged the player, in a match or in the sum, by name.'}
        reporters: {type: integer, description: Distinct people who reported the player.}
        claim: {anyOf: [{$ref: '#/components/schemas/Claim'}, {type: 'null'}], description: Null when no one holds it.}
        voted: {type: boolean, description: The caller has voted on the present evidence.}
        blind:
          type: boolean
          description: 'The caller is blinded. Otherwise player_id, player_name, id_scope, shadow, opened_at and matches are present.'
        player_id: {type: string, description: As the match gives it.}
        player_name: {type: string, description: The name in the player's latest match; may be empty.}
        id_scope: {$ref: '#/components/schemas/IDScope'}
        verdict:
          $ref: '#/components/schemas/Ruling'
          description: 'The latest ruling. Absent before the first, and for a blinded caller.'
        shadow: {type: boolean, description: 'Its ruling was a label only or, while it is undecided, would be.'}
        opened_at: {type: string, format: date-time}
        decided_at:
          type: string
          format: date-time
          description: 'Present once it is decided or overturned, unless the caller is blinded.'
        sum: {$ref: '#/components/schemas/Sum'}
        matches: {type: array, items: {$ref: '#/components/schemas/MatchEvidence'}, description: Strongest first.}
        evidence:
          type: array
          items: {$ref: '#/components/schemas/MatchEvidence'}
          description: 'In place of matches for a blinded caller, while they hold the case.'
        attached:
          type: array
          items: {$ref: '#/components/schemas/MatchEvidence'}
          description: The 50 strongest matches that flagged the player after this case convicted them. No one has ruled on them.
        votes: {type: array, items: {$ref: '#/components/schemas/Vote'}, description: Oldest first. A blinded caller gets only their own.}
        notes: {type: array, items: {$ref: '#/components/schemas/Note'}, description: Oldest first. A blinded caller gets only their own.}
        reports:
          type: array
          items: {$ref: '#/components/schemas/PlayerReport'}
          description: 'The latest 100, latest first. Absent for a blinded caller.'
        appeals: {type: array, items: {$ref: '#/components/schemas/Appeal'}, description: Oldest first. Absent for a reviewer.}
    NextWish:
      type: object
      properties:
        game: {type: string}
        detector: {type: string}
        skip: {type: array, maxItems: 100, items: {type: string, format: uuid}, description: Cases to pass over.}
    NextCase:
      type: object
      required: [case]
      properties:
        case: {anyOf: [{$ref: '#/components/schemas/CaseDetail'}, {type: 'null'}]}
    Referral:
      type: object
      required: [game, player_id, note]
      properties:
        game: {type: string}
        player_id: {type: string}
        matches:
          type: array
          maxItems: 10
          items: {type: string}
          description: 'Ids of matches not yet ruled on for the player. By default, an account''s latest three.'
        note: {type: string, maxLength: 4000, description: Why. It may not be empty.}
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
    Ballot:
      type: object
      required: [verdict]
      properties:
        verdict: {$ref: '#/components/schemas/Ruling'}
        note: {type: string, maxLength: 4000, description: For other moderators; it never leaves in an event.}
        categories:
          type: array
          items: {$ref: '#/components/schemas/Category'}
          description: 'Only with cheating. By default, those that the flagged detectors point to.'
        evidence_revision:
          type: integer
          minimum: 1
          description: 'The revision that the voter saw; by default, that of their claim. A stale one gets 409.'
    Outcome:
      type: object
      description: 'A reviewer never gets shadow, event_id or sequence.'
      required: [case_id, state]
      properties:
        case_id: {type: string, format: uuid}
        state: {$ref: '#/components/schemas/State'}
        verdict:
          $ref: '#/components/schemas/Ruling'
          description: 'Absent when the vote made none: the quorum is not met, or the votes disagree and the case is escalated.'
        shadow: {type: boolean, description: 'The verdict is a label only, and has no event.'}
        event_id: {type: string}
        sequence: {type: integer}
        new_case:
          type: string
          format: uuid
          description: 'After an overturn, the case that now holds what had attached to the conviction.'
    Reason:
      type: object
      required: [note]
      properties:
        note: {type: string, maxLength: 4000, description: For other moderators. It may not be empty.}
    Pin:
      type: object
      required: [match, second, camera]
      properties:
        match: {type: string, description: A handle.}
        second: {type: number, description: 'On the match''s own clock, within its record.'}
        camera: {type: string, maxLength: 200, description: Whatever the viewer needs to restore its view.}
    NewNote:
      type: object
      required: [text]
      properties:
        text: {type: string, maxLength: 4000, description: It may not be empty.}
        pin: {$ref: '#/components/schemas/Pin'}
    Note:
      type: object
      required: [id, author, kind, text, written_at]
      properties:
        id: {type: integer}
        author: {type: string}
        kind:
          type: string
          enum: [note, opening, escalation, appeal, overturn]
          description: Any but note is the reason given for that act.
        text: {type: string}
        pin: {$ref: '#/components/schemas/Pin'}
        written_at: {type: string, format: date-time}
    NewPlayerReport:
      type: object
      required: [game, match, player_id, reporter_id]
      properties:
        game: {type: string}
        match: {type: string, description: The match's id.}
        player_id: {type: string, description: Who is reported.}
        reporter_id: {type: string, description: Who reports. Only keyed digests of it are stored.}
        category: {$ref: '#/components/schemas/Category', description: 'By default, other.'}
        text: {type: string, maxLength: 1000}
    ReportReceipt:
      type: object
      required: [duplicate]
      properties:
        duplicate: {type: boolean, description: 'This reporter had already reported this player in this match, and nothing changed.'}
    PlayerReport:
      type: object
      required: [match, category, text, filed_at]
      properties:
        match: {type: string, description: The match's id.}
        category: {$ref: '#/components/schemas/Category'}
        text: {type: string}
        filed_at: {type: string, format: date-time}
