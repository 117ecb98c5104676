// A stored file that other tabs or terminals use too. Their changes show here within a second, and a change
// made here is applied on top of theirs. What cannot be saved still holds for this visit.
#pragma once

#include <vector>

#include "client/io/storage.hpp"
#include "engine/base/micros.hpp"

namespace tickade {

class SharedFile {
 public:
  using Edit = std::function<void(KeyValueFile&)>;
  using Then = std::function<void()>;

  SharedFile(Storage& storage, std::string name) : storage_(storage), name_(std::move(name)) {}

  const KeyValueFile& content() const { return content_; }

  // Nothing is read until this or `change` is first called.
  void read(Then then);
  // The edit shows in `content` at once, and may be applied more than once. `then` follows the save.
  void change(Edit edit, Then then = {});
  void advance(Micros elapsed);

 private:
  struct Job {
    Edit edit;  // none to read only
    Then then;
  };

  void add(Job job);
  void start_job();
  void on_read(Result<KeyValueFile> stored);
  void finish_job();

  Storage& storage_;
  std::string name_;
  KeyValueFile content_;
  std::string stored_text_;  // as last read or saved
  std::vector<Job> jobs_;    // the first is under way
  bool opened_ = false;
  Micros since_read_ = 0;
};

}  // namespace tickade
