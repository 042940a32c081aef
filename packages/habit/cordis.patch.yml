- insert:
    - id: habit
      name: '@dsh-mind/habit'
