// A borrowed lambda. A large function that takes one is compiled once, where a template would be compiled for
// each caller, which keeps the WebAssembly small.
#pragma once

namespace tickade {

// Only for a parameter: it does not outlive the call.
template <class Answer, class... Arguments>
class Callback {
 public:
  template <class Lambda>
  Callback(const Lambda& lambda)
      : lambda_(&lambda), call_([](const void* held, Arguments... arguments) -> Answer {
          return (*static_cast<const Lambda*>(held))(arguments...);
        }) {}

  Answer operator()(Arguments... arguments) const { return call_(lambda_, arguments...); }

 private:
  const void* lambda_;
  Answer (*call_)(const void*, Arguments...);
};

}  // namespace tickade
