// The prompts by which a player gets a name on the board: an invite, a name, or a code from another device.
#include "client/screens/screens.hpp"

namespace tickade {
namespace {

// The token is kept even if the player has left the page by then: the name is theirs.
void ask_for_credentials(Arcade& arcade, const char* method, const char* path, std::string body,
                         Prompt::Verdict verdict) {
  Daily& daily = arcade.daily;
  daily.link().call<api::Credentials>(
      method, path, std::move(body),
      [&daily, verdict = std::move(verdict)](const Response<api::Credentials>& response) {
        if (response.message) daily.link().sign_in(*response.message);
        daily.refresh();
        verdict(response.message ? std::nullopt : std::optional(response.failure));
      });
}

// Leaves every prompt that is pushed from now on, then goes on.
std::function<void()> return_here(Arcade& arcade, std::function<void()> then) {
  return [&arcade, depth = arcade.depth(), then = std::move(then)] {
    arcade.pop_to(depth);
    then();
  };
}

Prompt name_prompt(Arcade& arcade, std::shared_ptr<const std::string> invite,
                   std::function<void()> accepted) {
  return {.words = "name",
          .address = arcade.address_above("name"),
          .text = arcade.host.suggested_name,
          .submit =
              [&arcade, invite = std::move(invite)](const std::string& name, const Prompt::Verdict& verdict) {
                ask_for_credentials(arcade, "POST", "/players", api::to_json(api::Naming{name, *invite}),
                                    verdict);
              },
          .accepted = std::move(accepted)};
}

}  // namespace

void ask_for_code(Arcade& arcade, std::function<void()> then) {
  const auto submit = [&arcade](const std::string& code, const Prompt::Verdict& verdict) {
    ask_for_credentials(arcade, "POST", "/devices", api::to_json(api::Code{code}), verdict);
  };
  arcade.push(prompt_screen(
      arcade, {"code", arcade.address_above("code"), "", submit, return_here(arcade, std::move(then))}));
}

void ask_to_join(Arcade& arcade, std::function<void()> then) {
  const auto joined = return_here(arcade, std::move(then));
  const auto invite = std::make_shared<std::string>();
  Prompt first = name_prompt(arcade, invite, joined);
  if (arcade.daily.today() && arcade.daily.today()->invite_only) {
    // The board checks the invite together with the name.
    first = {
        .words = "invite",
        .address = arcade.address_above("invite"),
        .submit =
            [invite](const std::string& code, const Prompt::Verdict& verdict) {
              *invite = code;
              verdict(std::nullopt);
            },
        .accepted = [&arcade, invite,
                     joined] { arcade.push(prompt_screen(arcade, name_prompt(arcade, invite, joined))); }};
  }
  first.otherwise = [&arcade, joined] { ask_for_code(arcade, joined); };
  arcade.push(prompt_screen(arcade, std::move(first)));
}

void ask_for_new_name(Arcade& arcade, std::string old_name, std::function<void()> then) {
  const auto submit = [&arcade](const std::string& name, const Prompt::Verdict& verdict) {
    ask_for_credentials(arcade, "PATCH", "/me", api::to_json(api::Naming{name}), verdict);
  };
  arcade.push(prompt_screen(arcade, {"name", arcade.address_above("name"), std::move(old_name), submit,
                                     return_here(arcade, std::move(then))}));
}

}  // namespace tickade
