// Serves a client's requests on other threads, so that no frame waits for a disk or a network.
#pragma once

#include <set>

#include "apps/client_io/board_transport.hpp"
#include "apps/client_io/player_files.hpp"
#include "apps/client_io/serial_queue.hpp"

namespace tickade::client_io {

class Services {
 public:
  // `wake` is called on another thread when an answer is ready.
  Services(PlayerFiles files, std::unique_ptr<BoardTransport> board, std::function<void()> wake)
      : files_(std::move(files)), board_(std::move(board)), wake_(std::move(wake)) {}

  // For a front end with a clipboard. Called on the caller's own thread; gives whether it worked.
  std::function<bool(const std::string&)> copy;

  // Hands over the answers that are ready, and takes new requests. Never waits.
  void exchange(Client& client);
  // Exchanges until nothing is left to do.
  void drain(Client& client);

 private:
  IoReply serve(const IoRequest& request);
  void work_socket(i32 request, const netplay::SocketJob& job);
  void finish(i32 request, IoReply answer);

  PlayerFiles files_;
  std::unique_ptr<BoardTransport> board_;
  std::function<void()> wake_;
  std::set<i32> awaited_;  // all but dials, which last as long as their connection

  std::mutex mutex_;
  std::condition_variable answered_;
  std::vector<std::pair<i32, IoReply>> answers_;

  std::unique_ptr<http_client::WebSocket> room_;  // used only on its queue

  // Last, so that they end first. A slow board never delays a save.
  SerialQueue files_queue_;
  SerialQueue board_queue_;
  SerialQueue room_queue_;
};

}  // namespace tickade::client_io
