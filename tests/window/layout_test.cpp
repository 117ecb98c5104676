#include "apps/window/layout.hpp"

#include <gtest/gtest.h>

#include "engine/base/text.hpp"

namespace tickade::window {
namespace {

// Where the text is in pixels, if all of it can be seen.
std::optional<Box> place_of(const Scene& scene, std::string_view text) {
  for (const Layer& layer : scene.layers) {
    for (const Words& words : layer.words) {
      const Point corner = words.corner + layer.origin;
      const Box box{corner.x, corner.y, words.type.width_of(words.text), words.type.cell().height};
      const bool whole =
          layer.clip.contains(corner) && layer.clip.contains({box.right() - 1, box.bottom() - 1});
      if (whole && words.text.find(text) != std::string::npos) return zoomed(box, scene.zoom);
    }
  }
  return std::nullopt;
}

View crowded_page() {
  Page page{.title = "Everything", .paragraphs = {{"Some words."}}, .facts = {{"Par", "120"}}};
  page.columns = {{"Rank", true}, {"Name"}};
  for (i32 row = 1; row <= 30; ++row)
    page.rows.push_back({{concat(row), concat("さくら", row, ".")}, row == 25});
  for (i32 at = 0; at < 40; ++at) page.buttons.push_back({concat("Button ", at, ".")});
  page.back = "Back";
  return {.page = page};
}

TEST(Layout, TheFocusedButtonAndTheOwnRowAreInViewAndCanBeClicked) {
  for (const Size pixels : {Size{360, 320}, Size{1120, 792}, Size{1920, 1080}, Size{3840, 2160}}) {
    Layout layout;
    View view = crowded_page();
    for (const i32 focus : {0, 1, 39, 20, 3}) {
      view.page->focus = focus;
      const Scene scene = layout.arrange(view, pixels);
      const auto label = place_of(scene, concat("Button ", focus, "."));
      ASSERT_TRUE(label) << pixels.width << " " << focus;
      EXPECT_EQ(scene.target_at(label->centre())->button, focus);
      EXPECT_EQ(scene.target_at(place_of(scene, "Back")->centre())->button, Target::back);
      EXPECT_TRUE(place_of(scene, "さくら25."));
    }
  }
}

TEST(Layout, TheWheelReachesBothEndsAndHiddenButtonsTakeNoClicks) {
  Layout layout;
  const View view = crowded_page();
  const auto scene = [&] { return layout.arrange(view, {1120, 792}); };
  const Point on_buttons = place_of(scene(), "Button 0.")->centre();
  const Point on_text = place_of(scene(), "さくら25.")->centre();
  layout.scroll(on_buttons, 100'000);
  layout.scroll(on_text, -100'000);
  EXPECT_TRUE(place_of(scene(), "Button 39."));
  EXPECT_TRUE(place_of(scene(), "Everything"));
  EXPECT_FALSE(scene().target_at(on_text));
}

TEST(Layout, APageIsEnlargedOnlyAsFarAsItsTextStillFits) {
  View view = crowded_page();
  view.page->rows.resize(11);
  const Scene scene = Layout().arrange(view, {1920, 1080});
  EXPECT_TRUE(place_of(scene, "Everything") && place_of(scene, "さくら11."));
  view.page->rows.resize(1);
  EXPECT_EQ(Layout().arrange(view, {1920, 1080}).zoom, 2);
}

TEST(Layout, TheArrowsOfAChoiceStepBothWays) {
  const Scene scene = Layout().arrange(
      {.page = Page{.buttons = {{.label = "Music", .value = "5", .adjustable = true}}}}, {800, 600});
  EXPECT_EQ(scene.target_at(place_of(scene, "◄")->centre())->step, -1);
  EXPECT_EQ(scene.target_at(place_of(scene, "►")->centre())->step, 1);
}

TEST(Layout, ThePictureIsAsLargeAsFitsAtAnEvenScale) {
  const auto picture = [](Size screen, Fixed own_scale, Size pixels) {
    const DrawList list{.screen = screen};
    const View view{.stage = {.title = "Game", .hints = {"Play"}, .window_scale = own_scale},
                    .picture = &list};
    const Box box = *Layout().arrange(view, pixels).picture;
    return concat(box.width, "x", box.height);
  };
  EXPECT_EQ(picture({160, 192}, 4, window_for({160, 192}, 4)), "640x768");
  EXPECT_EQ(picture({300, 208}, 2.5_fx, window_for({300, 208}, 2.5_fx)), "750x520");
  EXPECT_EQ(picture({160, 192}, 4, {1920, 1080}), "800x960");
  EXPECT_EQ(picture({160, 192}, 4, {360, 640}), "320x384");
}

TEST(Layout, NoSizePutsThePictureOutsideTheWindow) {
  const DrawList list;
  View view = crowded_page();
  view.picture = &list;
  view.notice = "The disk is full.";
  for (const View& shown : {view, View{.stage = {"Game", {"Play"}, "Game over"}, .picture = &list}}) {
    for (const i32 width : {0, 1, 50, 359, 700, 1761}) {
      for (const i32 height : {0, 1, 100, 321, 1041}) {
        const auto box = Layout().arrange(shown, {width, height}).picture;
        if (!box || box->width == 0) continue;
        EXPECT_TRUE(box->x >= 0 && box->y >= 0 && box->right() <= width && box->bottom() <= height)
            << width << "x" << height;
      }
    }
  }
}

}  // namespace
}  // namespace tickade::window
