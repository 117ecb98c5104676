// A screen that is a page. It only says what is on the page; moving about it is done here.
#pragma once

#include <functional>

#include "client/arcade.hpp"

namespace tickade {

class PageWriter : public Page {
 public:
  void text(std::string text, Tone tone = Tone::plain);
  void fact(std::string label, std::string value);
  void button(Button button, std::function<void()> act);
  // `adjust` takes 1 or -1.
  void choice(std::string label, std::string value, std::function<void(i32)> adjust);

 private:
  friend class Menu;

  std::vector<std::function<void(i32)>> actions_;  // one a button
};

class Menu : public Screen {
 public:
  using Screen::Screen;

  void show(View& view) override;
  void key(const Key& key) override;
  void press(i32 button, i32 step) override;
  void focus(i32 button) override { focus_ = button; }
  void set_field(const std::string& text) override;
  void advance(Micros elapsed) override;
  Micros quiet_for() const override;

 protected:
  using Tone = Page::Tone;

  // Called afresh for every view and every key, so it must change nothing.
  virtual void compose(PageWriter& page) = 0;
  virtual void illustrate(View& /*view*/) {}

  std::string say(std::string_view key, Blanks blanks = {}) const { return arcade.say(key, blanks); }
  std::string say(const char* key) const { return arcade.say(key); }
  // A button that opens an address.
  void link(PageWriter& page, Page::Button button);

  // Typing replaces it, and Backspace edits it.
  void suggest(const std::string& text);

  std::string field_text;

 private:
  PageWriter write_page();
  bool type(const Key& key);
  std::string footer(const Page& page) const;

  i32 focus_ = 0;
  bool field_is_suggested_ = false;
  bool attracting_ = false;
};

}  // namespace tickade
