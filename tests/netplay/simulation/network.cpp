#include "netplay/simulation/network.hpp"

namespace tickade::simulation {
namespace {

constexpr Micros time_step = 2 * millisecond;
constexpr Micros frame_time = 16 * millisecond;

}  // namespace

Network::Network(const Registry& games, u32 seed)
    : games_(games),
      rng_(seed),
      rooms_(games, {.entropy = [this] { return rng_.next(); },
                     .on_desync = [this](const netplay::Round& /*round*/, i32 /*tick*/) { ++desyncs_; }}) {}

Peer& Network::join(netplay::Entrance entrance, Latency latency) {
  return join(games_, std::move(entrance), latency);
}

Peer& Network::join(const Registry& games, netplay::Entrance entrance, Latency latency) {
  Peer& peer = peers_.emplace_back(games, std::move(entrance), latency, rng_.next());
  peer.last_frame_ = now_;
  run_until([&] { return peer.client.room() || peer.client.farewell(); });
  return peer;
}

void Network::run(Micros time) {
  for (const Micros end = now_ + time; now_ < end;) step();
}

bool Network::run_until(const std::function<bool()>& condition, Micros time) {
  for (const Micros end = now_ + time; now_ < end && !condition();) step();
  return condition();
}

void Network::step() {
  now_ += time_step;
  rooms_.advance(now_);
  for (Peer& peer : peers_) {
    carry(peer);
    if (now_ < peer.frozen_until || now_ < peer.last_frame_ + frame_time) continue;
    peer.client.advance(now_ - std::exchange(peer.last_frame_, now_), peer.hands);
    for (const netplay::TableEvent& event : peer.client.take_events()) peer.events.push_back(event);
    do_jobs(peer);
  }
}

void Network::do_jobs(Peer& peer) {
  using Kind = netplay::SocketJob::Kind;
  for (netplay::SocketJob& job : peer.client.take_jobs()) {
    if (job.kind == Kind::say) post(peer, peer.up_, std::move(job.text));
    if (job.kind == Kind::hang_up) post(peer, peer.up_, "");
    if (job.kind != Kind::dial) continue;
    peer.up_.clear();
    peer.down_.clear();
    peer.connection_ = std::make_unique<rooms::Connection>(rooms_, job.text, [&peer] { peer.awake_ = true; });
  }
}

void Network::carry(Peer& peer) {
  if (now_ < peer.offline_until) peer.connection_.reset();
  if (!peer.connection_ || now_ < peer.stalled_until) return;
  for (; !peer.up_.empty() && peer.up_.front().arrives <= now_; peer.up_.pop_front()) {
    if (peer.up_.front().text.empty()) return peer.connection_.reset();
    peer.connection_->hear(peer.up_.front().text, now_);
  }
  if (std::exchange(peer.awake_, false)) {
    while (auto text = peer.connection_->next(now_)) post(peer, peer.down_, *std::move(text));
  }
  for (; !peer.down_.empty() && peer.down_.front().arrives <= now_; peer.down_.pop_front())
    peer.client.receive(peer.down_.front().text);
}

// As on TCP, nothing overtakes. An empty text closes the connection.
void Network::post(const Peer& peer, std::deque<Peer::Packet>& wire, std::string text) {
  const Micros jitter = rng_.below(static_cast<i32>(peer.latency.jitter) + 1);
  wire.push_back({now_ + peer.latency.round_trip / 2 + jitter, std::move(text)});
}

}  // namespace tickade::simulation
