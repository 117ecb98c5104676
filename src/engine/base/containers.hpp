// Containers for a game's state: fixed capacity, no pointers, every index checked.
// To leave no padding, a container of small elements needs a capacity that fills a multiple of four bytes.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "engine/base/geometry.hpp"
#include "engine/base/ints.hpp"

namespace tickade {

template <class T, i32 Capacity>
class List {
 public:
  constexpr i32 size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr T& operator[](i32 index) { return items_[checked(index)]; }
  constexpr const T& operator[](i32 index) const { return items_[checked(index)]; }
  constexpr const T& front() const { return (*this)[0]; }
  constexpr const T& back() const { return (*this)[size_ - 1]; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return items_.data() + size_; }

  constexpr void push(const T& item) {
    require(!full(), "the List is full");
    items_[size_++] = item;
  }

  // Both keep the order of the rest.
  constexpr void erase(i32 index) {
    std::move(begin() + checked(index) + 1, end(), begin() + index);
    --size_;
  }
  constexpr void erase_if(auto unwanted) {
    size_ = static_cast<i32>(std::remove_if(begin(), end(), unwanted) - begin());
  }

  constexpr void clear() { size_ = 0; }

 private:
  constexpr i32 checked(i32 index) const {
    require(index >= 0 && index < size_, "an index is outside its List");
    return index;
  }

  std::array<T, Capacity> items_{};
  i32 size_ = 0;
};

// First in, first out. Index 0 is the oldest.
template <class T, i32 Capacity>
class Queue {
 public:
  constexpr i32 size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr const T& operator[](i32 index) const {
    require(index >= 0 && index < size_, "an index is outside its Queue");
    return items_[slot(index)];
  }
  constexpr const T& front() const { return (*this)[0]; }
  constexpr const T& back() const { return (*this)[size_ - 1]; }

  constexpr void push(const T& item) {
    require(!full(), "the Queue is full");
    items_[slot(size_++)] = item;
  }

  constexpr T pop() {
    const T oldest = front();
    first_ = slot(1);
    --size_;
    return oldest;
  }

  // A pop and then a push.
  constexpr T exchange_oldest(const T& item) {
    const T oldest = front();
    items_[slot(size_)] = item;
    first_ = slot(1);
    return oldest;
  }

 private:
  constexpr u32 slot(i32 index) const {
    const u32 unwrapped = first_ + index;
    // Either way there is no branch. A subtraction that goes below zero gives a larger number.
    return std::has_single_bit(u32{Capacity}) ? unwrapped % Capacity
                                              : std::min(unwrapped, unwrapped - Capacity);
  }

  std::array<T, Capacity> items_{};
  i32 first_ = 0;
  i32 size_ = 0;
};

template <class T, i32 Width, i32 Height>
class Grid {
 public:
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constexpr
  static constexpr Size size{Width, Height};

  constexpr T& operator[](Point cell) { return cells_[checked(cell)]; }
  constexpr const T& operator[](Point cell) const { return cells_[checked(cell)]; }

  // The cell's value, or `outside` off the grid.
  constexpr T get(Point cell, T outside = {}) const { return size.contains(cell) ? (*this)[cell] : outside; }
  constexpr void fill(const T& value) { cells_.fill(value); }

 private:
  static constexpr i32 checked(Point cell) {
    require(size.contains(cell), "a cell is outside its Grid");
    return size.index(cell);
  }

  std::array<T, Width * Height> cells_{};
};

}  // namespace tickade
