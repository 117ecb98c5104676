// A message that is read is written in a form that reads back the same.
#include "engine/protocol/api.hpp"
#include "fuzz.hpp"

namespace tickade {
namespace {

template <class Message>
void read_as(std::string_view bytes) {
  const auto message = api::from_json<Message>(bytes);
  if (!message) return check_error(message.error());
  const std::string json = api::to_json(*message);
  require(api::to_json(*api::from_json<Message>(json)) == json);
}

}  // namespace

void fuzz(std::string_view bytes) {
  read_as<api::Failure>(bytes);
  read_as<api::Naming>(bytes);
  read_as<api::Today>(bytes);
  read_as<api::Start>(bytes);
  read_as<api::Attempt>(bytes);
  read_as<api::Piece>(bytes);
  read_as<api::Receipt>(bytes);
  read_as<api::Standings>(bytes);
}

}  // namespace tickade
