// Text for the player to pass on. It is shown as well as copied, since a clipboard is often out of reach.
#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"

namespace tickade {
namespace {

constexpr std::size_t long_line = 100;

class ShareScreen final : public Menu {
 public:
  ShareScreen(Arcade& owner, std::string text)
      : Menu(owner), address_(owner.address_above("share")), text_(std::move(text)) {}

  std::string address() const override { return address_; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "share";
    page.title = say("share");
    for (const std::string_view line : split(text_, '\n'))
      page.text(std::string(line), line.size() > long_line ? Tone::quiet : Tone::strong);
    if (copied_) page.text(say(*copied_ ? "share.copied" : "share.by_hand"), Tone::quiet);
    if (arcade.host.front_end == FrontEnd::terminal) return offer_file(page);
    page.button({.label = say("share.copy")}, [this] {
      arcade.outbox.send(io::Copy{text_}, while_open([this](const IoReply& reply) { copied_ = reply.ok(); }));
    });
  }

  // A terminal has no clipboard to speak of, and a link is longer than its screen.
  void offer_file(PageWriter& page) {
    std::erase_if(page.paragraphs,
                  [](const Page::Paragraph& paragraph) { return paragraph.text.size() > long_line; });
    if (!saved_as_.empty()) page.text(say("saved_as", {{"place", saved_as_}}));
    page.button({.label = say("share.file")}, [this] {
      arcade.storage.download("share.txt", text_ + "\n",
                              while_open([this](const std::string& place) { saved_as_ = place; }));
    });
  }

  std::string saved_as_;
  std::string address_;
  std::string text_;
  std::optional<bool> copied_;
};

}  // namespace

ScreenPtr share_screen(Arcade& arcade, std::string text) {
  return std::make_unique<ShareScreen>(arcade, std::move(text));
}

}  // namespace tickade
