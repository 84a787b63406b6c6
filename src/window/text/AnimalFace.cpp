#include "window/text/AnimalFace.h"

#include "game/core/Vocabulary.h"

namespace fangkuai {

AnimalFace AnimalFace::of(Animal animal)
{
    switch (animal) {
    case Animal::Pig:
        return {tr("Pig"), "猪", tr("Drops its pieces anywhere. Just stay in the game.")};
    case Animal::Rabbit:
        return {tr("Rabbit"), "兔", tr("Hops about, and leaves holes when it hurries.")};
    case Animal::Goat:
        return {tr("Goat"), "羊", tr("Slow and gentle. It nibbles one row at a time.")};
    case Animal::Ox:
        return {tr("Ox"), "牛", tr("Plods along, and builds a flat stack.")};
    case Animal::Rat:
        return {tr("Rat"), "鼠", tr("Hoards its rows for a quad.")};
    case Animal::Dog:
        return {tr("Dog"), "狗", tr("Digs up every grey row before it does anything else.")};
    case Animal::Rooster:
        return {tr("Rooster"), "鸡", tr("Plays by habit, one piece ahead.")};
    case Animal::Horse:
        return {tr("Horse"), "马", tr("Gallops along, and hardly looks ahead.")};
    case Animal::Snake:
        return {tr("Snake"), "蛇", tr("Plans far ahead, and strikes with T-spins.")};
    case Animal::Monkey:
        return {tr("Monkey"), "猴", tr("Quick, and full of tricks.")};
    case Animal::Tiger:
        return {tr("Tiger"), "虎", tr("Attacks without a pause, and seldom slips.")};
    case Animal::Dragon:
        break;
    }
    return {tr("Dragon"), "龙", tr("Sees every piece coming, and never has a bad day.")};
}

QString AnimalFace::rung(Animal animal)
{
    return tr("%1 of %2", "an opponent's place, from the weakest up").arg(indexOf(animal) + 1).arg(allAnimals.size());
}

} // namespace fangkuai
