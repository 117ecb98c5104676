#include "client/io/shared_file.hpp"

namespace tickade {

void SharedFile::read(Then then) { add({.then = std::move(then)}); }

void SharedFile::change(Edit edit, Then then) {
  edit(content_);
  add({std::move(edit), std::move(then)});
}

void SharedFile::advance(Micros elapsed) {
  since_read_ += elapsed;
  if (opened_ && jobs_.empty() && since_read_ >= second) add({});
}

void SharedFile::add(Job job) {
  jobs_.push_back(std::move(job));
  if (jobs_.size() == 1) start_job();
}

void SharedFile::start_job() {
  since_read_ = 0;
  storage_.peek(name_, [this](Result<KeyValueFile> stored) { on_read(std::move(stored)); });
}

void SharedFile::on_read(Result<KeyValueFile> stored) {
  const bool first = !std::exchange(opened_, true);
  const bool writes = jobs_.front().edit != nullptr;
  if (!stored) {
    // Such a file is left alone, and is not complained of every second.
    if (first || writes) storage_.report_unreadable(stored.error().cause);
    return finish_job();
  }
  if (std::exchange(stored_text_, stored->text()) != stored->text()) {
    content_ = *std::move(stored);
    for (const Job& job : jobs_) {
      if (job.edit) job.edit(content_);
    }
  }
  if (!writes) return finish_job();
  storage_.save(name_, content_, [this, text = content_.text()](bool saved) {
    if (saved) stored_text_ = text;
    finish_job();
  });
}

void SharedFile::finish_job() {
  const Then then = std::move(jobs_.front().then);
  jobs_.erase(jobs_.begin());
  if (!jobs_.empty()) start_job();
  if (then) then();
}

}  // namespace tickade
