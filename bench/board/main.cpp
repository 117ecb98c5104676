// board_bench [ENTRIES [PLAYERS [none|days|crowd [URL]]]]: loads a server of its own on loopback, and then
// again with ten times the runs: on ten days, or all on one. Its database is in TMPDIR, or else is the empty
// PostgreSQL at URL.
#include <csignal>
#include <cstdio>
#include <fstream>

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "apps/server/server.hpp"
#include "board/host/scratch.hpp"
#include "engine/base/text.hpp"
#include "engine/replay/input_log.hpp"
#include "games/registry.hpp"
#include "growth.hpp"
#include "load.hpp"

namespace tickade::bench {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr i32 busy_connections = 256;    // enough to fill a commit while the last one is answered
constexpr i32 database_connections = 8;  // as `serve` has
constexpr i32 run_ticks = 3 * 60 * 30;
constexpr i32 spare_ticks = 600;  // so that runs end at many different scores
constexpr i32 piece_ticks = 2 * 30;
constexpr i32 pieces_each = 15;

// In a process of its own, so that its memory and processor time can be told from the generator's.
class Host {
 public:
  explicit Host(const std::string& database) : place_{folder_.path(), database} {
    std::array<i32, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
    // Whole runs come at once, which timing checks would leave unranked, and so cheaper.
    std::ofstream(place_.folder / "tickade.toml") << "timing = 'off'\nrate_limit = 'off'\ntimezone = 'UTC'\n";
    std::ofstream(place_.folder / "schedule.txt") << "2026-01-01 snake meadow - 0\n";
    id_ = fork();
    if (id_ == 0) serve(ends[1]);
    close(ends[1]);
    if (read(ends[0], &port_, sizeof port_) != sizeof port_)
      throw std::runtime_error("the server did not start");
  }

  ~Host() {
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
  }

  const board::Location& place() const { return place_; }
  u16 port() const { return port_; }

  double cpu_seconds() const {
    clockid_t clock{};
    timespec time{};
    clock_getcpuclockid(id_, &clock);
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
  }

  i32 peak_megabytes() const {
    std::ifstream status(concat("/proc/", id_, "/status"));
    i32 kilobytes = 0;
    for (std::string word; status >> word;) {
      if (word == "VmHWM:") status >> kilobytes;
    }
    return kilobytes / 1000;
  }

 private:
  [[noreturn]] void serve(i32 port_pipe) const try {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const auto board = must(board::Board::open(
        place_.folder, all_games(), {.database = place_.database, .connections = database_connections}));
    // The clock starts at a midnight, so that the day cannot change under the load.
    const auto clock = [start = board::wall_clock()] {
      return std::chrono::sys_days(2026y / 1 / 1) + (board::wall_clock() - start);
    };
    const auto server =
        must(server::Server::listen(*board, {.endpoint = {.port = 0}, .clock = clock, .owns_process = true}));
    const u16 bound = server->bound().port;
    if (write(port_pipe, &bound, sizeof bound) == sizeof bound) server->run();
    _exit(0);
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    _exit(1);
  }

  board::Scratch folder_{fs::temp_directory_path()};
  board::Location place_;
  pid_t id_ = 0;
  u16 port_ = 0;
};

// The bot's play with stray turns. After a death it goes back some way and plays differently.
InputLog surviving_log(const Run& start, Rng& dice) {
  constexpr i32 stage = 100;
  std::vector<std::pair<std::unique_ptr<Run>, InputLog>> stages;
  stages.emplace_back(start.clone(), InputLog());
  while (stages.back().second.ticks() < run_ticks + spare_ticks) {
    auto run = stages.back().first->clone();
    InputLog log = stages.back().second;
    for (i32 tick = 0; tick < stage; ++tick) {
      const Mask mask = dice.one_in(60) ? Mask{1} << dice.below(4) : run->bot();
      run->step(mask);
      log.append(mask);
    }
    if (!run->over()) {
      stages.emplace_back(std::move(run), std::move(log));
    } else if (dice.one_in(8)) {
      stages.resize(std::max(1, count_of(stages) - dice.between(1, 8)));
    }
  }
  return stages.back().second;
}

class Benchmark {
 public:
  Benchmark(i32 entries, i32 players, std::string_view growth, const std::string& database)
      : entries_(entries), players_(players), growth_(growth), host_(database) {}

  void run() {
    const i32 later_entries = (entries_ + 4) / 5;
    health();
    join(entries_ + players_ + (growth_ != "none" ? later_entries + players_ : 0));
    prepare_logs();
    load(entries_);
    if (growth_ == "none") return;
    if (growth_ == "days") add_earlier_days(host_.place(), 9);
    if (growth_ == "crowd") listed_ += crowd_today(host_.place(), 10);
    load(later_entries);
  }

 private:
  void load(i32 runs) {
    whole_runs(runs);
    pages("first page and own rank", [] { return 0; });
    pages("any page and own rank", [&] { return dice_.below(listed_); });
    live_play();
    std::printf("server's peak memory: %d MB\n", host_.peak_megabytes());
  }

  // `per` is the number of requests that make one of the things counted.
  void report(const std::string& what, i32 connections, const Script& script, i32 per = 1) {
    const double cpu_before = host_.cpu_seconds();
    const Measure measure = drive(host_.port(), connections, script);
    const double cpu_each = (host_.cpu_seconds() - cpu_before) * per / count_of(measure.latencies_ms);
    std::printf("%-46s %7.0f a second  median %6.2f ms  99%% %6.2f ms  server CPU %5.0f us each\n",
                what.c_str(), measure.rate() / per, measure.percentile(50), measure.percentile(99),
                cpu_each * 1e6);
    std::fflush(stdout);
  }

  // Sends `count` requests as fast as they are answered, and hands over each reply.
  static Script each_of(i32 count, const std::function<api::Request(i32)>& request,
                        const std::function<void(std::string_view)>& on_reply) {
    return [=, next = 0](i32 /*connection*/, std::string_view reply) mutable -> std::optional<Shot> {
      if (!reply.empty()) on_reply(reply);
      if (next == count) return std::nullopt;
      return Shot{http_bytes(request(next++))};
    };
  }

  void health() {
    report("/healthz", busy_connections,
           [end = Steady::now() + 3s](i32, std::string_view) -> std::optional<Shot> {
             if (Steady::now() > end) return std::nullopt;
             return Shot{"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"};
           });
  }

  void join(i32 count) {
    const auto request = [](i32 index) {
      return api::Request{"POST", "/players", "", api::to_json(api::Naming{concat("p", index)})};
    };
    report("joining", busy_connections, each_of(count, request, [&](std::string_view reply) {
             tokens_.push_back(must(api::from_json<api::Credentials>(reply)).token);
           }));
  }

  void prepare_logs() {
    api::Attempt day;
    drive(host_.port(), 1,
          each_of(
              1,
              [&](i32) {
                return api::Request{"POST", "/attempts", tokens_[0]};
              },
              [&](std::string_view reply) { day = must(api::from_json<api::Attempt>(reply)); }));
    const auto start =
        must(games_.start({day.game, day.rules, day.seed, day.param, 1, {day.map_name, day.map}}));
    for (i32 route = 0; route < 16; ++route) {
      routes_.push_back(surviving_log(*start, dice_));
      for (i32 ending = 0; ending < 128; ++ending) {
        const InputLog log = routes_.back().slice(0, run_ticks + dice_.below(spare_ticks));
        const auto run = start->clone();
        log.play(*run);
        whole_.push_back({api::to_json(api::Piece{.inputs = log.text(), .final = true}), run->score()});
      }
    }
  }

  // Each is a start and one final piece, and its receipt must have the score that the run gives here.
  void whole_runs(i32 count) {
    struct Job {
      i32 player = -1;
      const WholeRun* sent = nullptr;
    };
    std::vector<Job> jobs(busy_connections);
    const i32 last = played_ + count;
    listed_ += count;
    const auto script = [&](i32 connection, std::string_view reply) -> std::optional<Shot> {
      Job& job = jobs[connection];
      if (job.player >= 0 && !job.sent) {
        job.sent = &whole_[dice_.below(count_of(whole_))];
        const std::string path = concat("/attempts/", must(api::from_json<api::Attempt>(reply)).attempt);
        return Shot{http_bytes({"PUT", path, tokens_[job.player], job.sent->json})};
      }
      if (job.sent) {
        const auto receipt = must(api::from_json<api::Receipt>(reply));
        if (receipt.score != job.sent->score || receipt.rank < 1)
          throw std::runtime_error(concat("wrong: ", reply));
      }
      if (played_ == last) return std::nullopt;
      job = {played_++};
      return Shot{http_bytes({"POST", "/attempts", tokens_[job.player]})};
    };
    report(concat("three-minute runs, ", listed_, " in all"), busy_connections, script, 2);
  }

  void pages(const std::string& what, const std::function<i32()>& offset) {
    const auto request = [&](i32) {
      return api::Request{"GET", concat("/boards/today?offset=", offset()), tokens_[dice_.below(entries_)]};
    };
    report(what, 1, each_of(1000, request, [&](std::string_view reply) {
             const auto page = must(api::from_json<api::Standings>(reply));
             if (page.total != listed_ || page.entries.empty() || !page.you)
               throw std::runtime_error("a wrong page");
           }));
  }

  // Everyone has a connection, is somewhere in their run, and uploads every two seconds.
  void live_play() {
    const i32 first = std::exchange(played_, played_ + players_);
    listed_ += players_;
    std::vector<i64> attempts;
    const auto begin = [&](i32 player) { return api::Request{"POST", "/attempts", tokens_[first + player]}; };
    const auto note = [&](std::string_view reply) {
      attempts.push_back(must(api::from_json<api::Attempt>(reply)).attempt);
    };
    drive(host_.port(), 1, each_of(players_, begin, note));

    std::vector<i32> ticks(players_);
    const auto piece = [&](i32 player, i32 length) {
      const i32 from = std::exchange(ticks[player], ticks[player] + length);
      const api::Piece next{from, routes_[player % routes_.size()].slice(from, ticks[player]).text()};
      return api::Request{"PUT", concat("/attempts/", attempts[player]), tokens_[first + player],
                          api::to_json(next)};
    };
    const auto head_start = [&](i32 player) {
      return piece(player, dice_.below(run_ticks - pieces_each * piece_ticks));
    };
    drive(host_.port(), busy_connections, each_of(players_, head_start, [](std::string_view) {}));

    std::vector<i32> sent(players_);
    std::optional<Steady::time_point> start;
    const auto script = [&](i32 player, std::string_view /*reply*/) -> std::optional<Shot> {
      if (!start) start = Steady::now() + 500ms;
      if (sent[player] == pieces_each) return std::nullopt;
      return Shot{http_bytes(piece(player, piece_ticks)),
                  *start + sent[player]++ * 2s + 2'000'000us * player / players_};
    };
    report(concat("pieces from ", players_, " players at once"), players_, script);
  }

  struct WholeRun {
    std::string json;
    i32 score = 0;
  };

  i32 entries_;
  i32 players_;
  std::string_view growth_;
  i32 played_ = 0;  // of those who have joined
  i32 listed_ = 0;
  Host host_;
  Registry games_ = all_games();
  Rng dice_{1};
  std::vector<std::string> tokens_;
  std::vector<InputLog> routes_;
  std::vector<WholeRun> whole_;
};

}  // namespace
}  // namespace tickade::bench

int main(int count, char** words) try {
  using namespace tickade;
  const char* usage = "usage: board_bench [ENTRIES [PLAYERS [none|days|crowd [URL]]]]";
  const std::string_view growth = count > 3 ? words[3] : "none";
  if (growth != "none" && growth != "days" && growth != "crowd") throw std::runtime_error(usage);
  const auto size = [&](i32 index, i32 usual, i32 most) {
    const i64 given = index < count ? parse_whole(words[index]).value_or(0) : usual;
    if (given < 1 || given > most) throw std::runtime_error(usage);
    return static_cast<i32>(given);
  };
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  bench::Benchmark(size(1, 100'000, 1'000'000), size(2, 5000, 16'000), growth, count > 4 ? words[4] : "")
      .run();
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
