# The registry: one line a game, in the order that players see them.
tickade_games(
  snake
  stars
  snake-wrap
  snake-sprint
)
