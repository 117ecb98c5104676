#include "server/fixture.hpp"

namespace tickade::server {
namespace {

TEST_F(ServerTest, AFinishedDayHasAPageWhosePreviewIsACard) {
  configure("timezone = \"UTC\"\nproxies = [\"127.0.0.1\"]");
  config.games = &games;
  const i32 score = play(join("<b>\"Ana\""), 600).score;
  const std::string path = concat("/days/", monday);
  EXPECT_EQ(fetch("GET", path).status, 404) << "the card would show the seed";
  EXPECT_EQ(fetch("GET", path + ".png").status, 404);

  passed_ms = Duration(48h).count();
  const std::string html =
      fetch("GET", path, "X-Forwarded-Proto: https\r\nX-Forwarded-Prefix: /arcade\r\n").body;
  EXPECT_THAT(html, HasSubstr(concat("og:image\" content=\"https://localhost/arcade", path, ".png\"")));
  EXPECT_THAT(html, HasSubstr(concat("&#60;b&#62;&#34;Ana&#34; won with ", score)));
  EXPECT_THAT(html, Not(HasSubstr("<b>")));

  Answer card = fetch("GET", path + ".png");
  EXPECT_EQ(card.headers["content-type"], "image/png");
  EXPECT_EQ(card.headers["cache-control"], "no-cache") << "a name on it may yet be erased";
  EXPECT_EQ(card.body.substr(12, 12), std::string("IHDR\0\0\x04\xB0\0\0\x02\x76", 12)) << "1200x630";
  EXPECT_EQ(fetch("GET", path + ".png").body, card.body);
}

}  // namespace
}  // namespace tickade::server
