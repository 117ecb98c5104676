// The games that the package offers. They are apart from the bindings so that tests can link others.
#include "games/registry.hpp"

namespace tickade {

Registry arcade_games() { return all_games(); }

}  // namespace tickade
