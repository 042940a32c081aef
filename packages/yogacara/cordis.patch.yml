- insert:
    - id: yogacara
      name: '@dsh-mind/yogacara'
