// Text for the player to pass on. It is shown as well as copied, since a clipboard is often out of reach.
#include "client/screens/menu.hpp"
#include "client/screens/replays/screens.hpp"

namespace tickade {
namespace {

constexpr std::size_t long_line = 100;

class ShareScreen final : public Menu {
 public:
  ShareScreen(const Ui& shared, Transfers& transfers, const Capabilities& can, std::string text)
      : Menu(shared), transfers_(transfers), can_(can), text_(std::move(text)) {}

  std::string address() const override { return address_; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "share";
    page.title = say("share");
    for (const std::string_view line : split(text_, '\n'))
      page.text(std::string(line), line.size() > long_line ? Tone::quiet : Tone::strong);
    if (copied_) page.text(say(*copied_ ? "share.copied" : "share.by_hand"), Tone::quiet);
    if (!can_.copy_text) return offer_file(page);
    page.button({.label = say("share.copy")},
                [this] { transfers_.copy(text_, while_open([this](bool copied) { copied_ = copied; })); });
  }

  // A long link would fill the screen, and could not be copied from it.
  void offer_file(PageWriter& page) {
    std::erase_if(page.paragraphs,
                  [](const Page::Paragraph& paragraph) { return paragraph.text.size() > long_line; });
    if (!saved_as_.empty()) page.text(say("saved_as", {{"place", saved_as_}}));
    page.button({.label = say("share.file")}, [this] {
      transfers_.download("share.txt", text_ + "\n",
                          while_open([this](const std::string& place) { saved_as_ = place; }));
    });
  }

  Transfers& transfers_;
  const Capabilities& can_;
  std::string text_;
  std::string address_ = ui.navigator.address_above("share");
  std::string saved_as_;
  std::optional<bool> copied_;
};

}  // namespace

ScreenPtr share_screen(const Ui& ui, Transfers& transfers, const Capabilities& can, std::string text) {
  return std::make_unique<ShareScreen>(ui, transfers, can, std::move(text));
}

}  // namespace tickade
