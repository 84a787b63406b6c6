#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fangkuai {

/// The computer's twelve opponents, from the weakest up.
enum class Animal : std::uint8_t { Pig, Rabbit, Goat, Ox, Rat, Dog, Rooster, Horse, Snake, Monkey, Tiger, Dragon };
inline constexpr std::array allAnimals{Animal::Pig,   Animal::Rabbit, Animal::Goat,    Animal::Ox,
                                       Animal::Rat,   Animal::Dog,    Animal::Rooster, Animal::Horse,
                                       Animal::Snake, Animal::Monkey, Animal::Tiger,   Animal::Dragon};

/// Returns the number by which files know an opponent. Numbers 1 to 5 are the five levels that win medals, so the
/// numbers are not in the order of strength.
int numberOf(Animal animal);
std::optional<Animal> animalNumbered(int number);

/// Returns the name that the command line uses, such as `tiger`.
std::string_view nameOf(Animal animal);
std::optional<Animal> animalNamed(std::string_view name);

} // namespace fangkuai
