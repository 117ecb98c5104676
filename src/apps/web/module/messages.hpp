// The client's output as JSON for the page. site/types.js describes the same shapes.
#pragma once

#include <span>
#include <string>

#include "client/io/requests.hpp"
#include "client/view/view.hpp"

namespace tickade::web {

std::string to_json(const View& view);
std::string to_json(std::span<const IoRequest> requests);

}  // namespace tickade::web
