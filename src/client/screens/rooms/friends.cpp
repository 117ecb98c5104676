// The way into a room: making one, or typing its code.
#include "client/screens/menu.hpp"
#include "client/screens/rooms/rooms.hpp"

namespace tickade {
namespace {

class FriendsScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return "rooms"; }

  void uncovered() override {
    if (!has_rooms(arcade)) return;
    arcade.storage.load(room_file(arcade), while_open([this](const KeyValueFile& sheet) {
                          name_ = sheet.value("name");
                          last_code_ = netplay::room_code(sheet.value("code"));
                        }));
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "friends";
    page.title = say("friends");
    if (has_rooms(arcade)) {
      offer_rooms(page);
    } else {
      page.text(say(arcade.host.front_end == FrontEnd::web ? "friends.no_server.web" : "friends.no_server"));
    }
    link(page, {.label = say("friends.here"), .address = "versus"});
  }

  void offer_rooms(PageWriter& page) {
    page.text(say("friends.about"));
    page.button({.label = say("friends.make")}, [this] { arcade.push(room_screen(arcade, "")); });
    page.button({.label = say("friends.join")}, [this] { ask_for_room(); });
    if (last_code_)
      link(page, {.label = say("friends.return"), .value = *last_code_, .address = "rooms/" + *last_code_});
    if (!name_.empty()) page.button({.label = say("name"), .value = name_}, [this] { ask_for_name(); });
  }

  void ask_for_room() {
    const auto code = std::make_shared<std::string>();
    const auto submit = [this, code](const std::string& typed, const Prompt::Verdict& verdict) {
      *code = netplay::room_code(typed).value_or("");
      verdict(code->empty() ? std::optional(api::Failure{"", say("room_code.wrong")}) : std::nullopt);
    };
    arcade.push(prompt_screen(arcade, {"room_code", "rooms/code", "", submit,
                                       [this, code] { arcade.replace(room_screen(arcade, *code)); }}));
  }

  void ask_for_name() {
    const auto submit = [this](const std::string& name, const Prompt::Verdict& verdict) {
      arcade.storage.change(room_file(arcade), [name](KeyValueFile& sheet) { sheet.set("name", name); });
      verdict(std::nullopt);
    };
    arcade.push(prompt_screen(arcade, {"room_name", "rooms/name", name_, submit, [this] { arcade.pop(); }}));
  }

  std::string name_;
  std::optional<std::string> last_code_;
};

}  // namespace

bool has_rooms(const Arcade& arcade) { return arcade.daily.has_board() && !arcade.host.board_url.empty(); }
std::string room_file(const Arcade& arcade) { return concat(arcade.host.board_folder, "/room.txt"); }

ScreenPtr friends_screen(Arcade& arcade) { return std::make_unique<FriendsScreen>(arcade); }

}  // namespace tickade
