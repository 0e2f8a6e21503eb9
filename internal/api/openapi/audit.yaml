paths:
  /audit:
    get:
      operationId: listAudit
      summary: The audit log, the latest first
      parameters:
        - {$ref: '#/components/parameters/auditActor'}
        - {$ref: '#/components/parameters/auditAction'}
        - {$ref: '#/components/parameters/auditSubject'}
        - {$ref: '#/components/parameters/from'}
        - {$ref: '#/components/parameters/to'}
        - {$ref: '#/components/parameters/limit'}
        - {$ref: '#/components/parameters/cursor'}
      responses:
        '200': {description: One page., content: {application/json: {schema: {$ref: '#/components/schemas/AuditEntryPage'}}}}
        default: {$ref: '#/components/responses/Problem'}
components:
  parameters:
    auditActor: {name: actor, in: query, schema: {type: string}, description: An account's name.}
    auditAction: {name: action, in: query, schema: {type: string}, description: 'A whole name, or the start of several and a star: case.*'}
    auditSubject: {name: subject, in: query, schema: {type: string}}
  schemas:
    AuditEntry:
      type: object
      required: [id, at, actor, action, subject, detail]
      properties:
        id: {type: integer}
        at: {type: string, format: date-time}
        actor: {type: [string, 'null'], description: An account's name; null when the pipeline or the command line acted.}
        action: {type: string, description: docs/records.md lists them all.}
        subject: {type: string, description: 'What was acted on, as the action says.'}
        detail: {type: object, additionalProperties: true}
    AuditEntryPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/AuditEntry'}}
        next: {type: [string, 'null'], description: 'The cursor of the next page, or null on the last.'}
