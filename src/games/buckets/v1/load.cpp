#include "games/buckets/v1/game.hpp"

namespace tickade::buckets::v1 {

Result<Level> Buckets::load(const Map& map) {
  const Level level{map.decimal("fall_speed"),
                    map.whole("drop_every"),
                    map.whole("stride"),
                    map.decimal("drift"),
                    {bucket_speed, map.decimal("grip")},
                    map.whole("bucket_width")};
  // Drifting bombs part by this much on their way down, and the buckets must cover it between two.
  if (level.drift * (2 * (top_bucket_y - roof_y)) > bucket_speed * level.drop_every) {
    return map.error_at("drift", "bombs would land too far apart to catch: lower drift or raise drop_every");
  }
  return level;
}

}  // namespace tickade::buckets::v1
