# The registry: one line a game, in the order that players see them.
tickade_games(
  snake
  stars
  bricks
  blocks
  rocks
  crossing
  buckets
  freefall
  lander
  siege
  swarm
  crawler
  intercept
  snake-wrap
  snake-sprint
)
