- insert:
    - id: mindmemos-memory
      name: '@dsh-mind/mindmemos'
