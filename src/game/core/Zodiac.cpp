#include "game/core/Zodiac.h"

#include "game/core/Notation.h"

namespace fangkuai {
namespace {

constexpr std::array<int, allAnimals.size()> animalNumbers{6, 7, 1, 8, 2, 9, 3, 10, 11, 4, 12, 5};
constexpr auto animalNames = std::to_array<std::string_view>(
    {"pig", "rabbit", "goat", "ox", "rat", "dog", "rooster", "horse", "snake", "monkey", "tiger", "dragon"});

} // namespace

int numberOf(Animal animal)
{
    return animalNumbers[indexOf(animal)];
}

std::optional<Animal> animalNumbered(int number)
{
    for (const Animal animal : allAnimals) {
        if (numberOf(animal) == number)
            return animal;
    }
    return std::nullopt;
}

std::string_view nameOf(Animal animal)
{
    return animalNames[indexOf(animal)];
}

std::optional<Animal> animalNamed(std::string_view name)
{
    return valueNamed<Animal>(animalNames, name);
}

} // namespace fangkuai
