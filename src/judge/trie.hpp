// Counts names in a path-compressed trie, in O(length) a name.
// It branches on half-bytes, and only where names differ, so it holds at most one branch of 16
// links for each distinct name. Verified against std::map.
#pragma once

#include <cstddef>
#include <cstring>
#include <string>
#include <vector>

namespace hardwood {

struct Species {
  std::string name;
  long long count;
};

class Trie {
 public:
  Trie() : root_(none) {}

  // Requires a name without zero bytes.
  void add(const std::string& name) {
    Link link = root_;
    while (is_branch(link)) {
      const Link child = child_for(branch(link), name);
      link = child != none ? child : branch(link).any_leaf;
    }
    if (link == none) {
      root_ = new_leaf(name);
    } else if (std::strcmp(name_at(link), name.c_str()) == 0) {  // The way down skipped bytes.
      ++leaf(link).count;
    } else {
      insert(name, link);
    }
  }

  // Walks the trie, which gives byte order.
  std::vector<Species> in_order() {
    std::vector<Species> found;
    for (std::vector<Link> stack(1, root_); !stack.empty();) {
      const Link link = stack.back();
      stack.pop_back();
      if (is_branch(link)) {
        for (int i = fan_out - 1; i >= 0; --i) stack.push_back(branch(link).children[i]);
      } else if (link != none) {
        const Species species = {name_at(link), leaf(link).count};
        found.push_back(species);
      }
    }
    return found;
  }

 private:
  typedef int Link;  // n for the nth branch, -n for the nth leaf.
  enum { none = 0, fan_out = 16 };

  struct Leaf {
    std::size_t start;  // In names_.
    long long count;
  };

  struct Branch {
    unsigned position;  // The first half-byte in which the names below differ.
    Link any_leaf;
    Link children[fan_out];
  };

  // 0 past the end, so that a name comes before its extensions.
  static int half_byte(const std::string& name, unsigned position) {
    if (position / 2 >= name.size()) return 0;
    return static_cast<unsigned char>(name[position / 2]) >> (4 - position % 2 * 4) & 15;
  }

  static Link& child_for(Branch& parent, const std::string& name) {
    return parent.children[half_byte(name, parent.position)];
  }

  static bool is_branch(Link link) { return link > 0; }
  Branch& branch(Link link) { return branches_[static_cast<std::size_t>(link - 1)]; }
  Leaf& leaf(Link link) { return leaves_[static_cast<std::size_t>(-link - 1)]; }
  const char* name_at(Link link) { return &names_[leaf(link).start]; }

  Link new_leaf(const std::string& name) {
    const Leaf added = {names_.size(), 1};
    leaves_.push_back(added);
    names_.insert(names_.end(), name.c_str(), name.c_str() + name.size() + 1);
    return -static_cast<Link>(leaves_.size());
  }

  // No leaf shares a longer prefix with the new name than `nearest` does.
  void insert(const std::string& name, Link nearest) {
    const std::string other = name_at(nearest);
    unsigned position = 0;
    while (half_byte(name, position) == half_byte(other, position)) ++position;

    Link* slot = &root_;
    while (is_branch(*slot) && branch(*slot).position < position) {
      slot = &child_for(branch(*slot), name);
    }
    Link parent = *slot;
    if (!is_branch(parent) || branch(parent).position != position) {
      Branch fork = {position, nearest, {none}};
      child_for(fork, other) = parent;
      parent = *slot = static_cast<Link>(branches_.size() + 1);
      branches_.push_back(fork);  // Last, because it may move *slot.
    }
    child_for(branch(parent), name) = new_leaf(name);
  }

  Link root_;
  std::vector<Branch> branches_;
  std::vector<Leaf> leaves_;
  std::vector<char> names_;  // End to end, each closed by a zero, so that they stay in the cache.
};

}  // namespace hardwood
