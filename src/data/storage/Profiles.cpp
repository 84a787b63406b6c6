#include "data/storage/Profiles.h"

#include <QDir>
#include <QRandomGenerator>

namespace fangkuai {
namespace {

Options storedOptions(const Paths& paths)
{
    Options options;
    readInto(options, IniFile::read(paths.settings()).values, {});
    return options;
}

QList<Player> storedPlayers(const Paths& paths)
{
    QList<Player> players{storedOptions(paths).asPlayer(PlayerId())};
    for (const QString& folder : QDir(paths.players()).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const std::optional<PlayerId> id = PlayerId::parse(folder); id && !id->isFirst())
            players.append(storedOptions(paths.of(*id)).asPlayer(*id));
    }
    return players;
}

/// The id begins with the player's number, to keep the order. Its random end tells apart the players whom two running
/// copies add at once.
PlayerId newPlayerId(const Roster& roster)
{
    const qsizetype number = roster.present().size() + roster.removed().size() + 1;
    const QString unique = QString::number(QRandomGenerator::global()->generate(), 16).rightJustified(8, '0');
    return PlayerId::parse(QString::number(number).rightJustified(3, '0') + '-' + unique).value();
}

} // namespace

Profiles::Profiles(Paths paths, BindingCheck isBinding, QObject* parent)
    : QObject(parent),
      paths_(std::move(paths)),
      isBinding_(std::move(isBinding)),
      isFirstLaunch_(!QFile::exists(paths_.dataFolder))
{
    reloadRoster();
    openLastPlayer();
}

Profiles::~Profiles() = default;

void Profiles::openLastPlayer()
{
    const PlayerId last = storedOptions(paths_).lastPlayer;
    roster_.setCurrent(last.isFirst() || QFile::exists(paths_.of(last).ownFolder()) ? last : PlayerId());
    if (!open(roster_.currentId()).preferences.options().isRemoved)
        return;
    // A crash or another running copy has left a removed player as the last one.
    awaitRoster();
    switchTo(roster_.present().value(0, roster_.current()).id);
    current().preferences.set(&Options::isRemoved, false);
}

Profile& Profiles::open(const PlayerId& id)
{
    std::unique_ptr<Profile>& profile = opened_[id];
    if (profile)
        return *profile;
    profile = std::make_unique<Profile>(paths_.of(id), isBinding_);
    connect(&profile->preferences, &Preferences::changed, this, [this] { updateRoster(roster_); });
    connect(&profile->progressStore, &ProgressStore::changed, this, &Profiles::rivalriesChanged);
    connect(&profile->progressStore, &ProgressStore::notice, this, &Profiles::notice);
    connect(&profile->archive, &Archive::notice, this, &Profiles::notice);
    for (const SaveWarning* warning : profile->warnings())
        connect(warning, &SaveWarning::changed, this, &Profiles::warningChanged);
    updateRoster(roster_);
    return *profile;
}

void Profiles::reloadRoster()
{
    worker_.post([paths = paths_] { return storedPlayers(paths); }, this,
                 [this](const QList<Player>& listed) { setListed(listed); });
}

void Profiles::setListed(const QList<Player>& listed)
{
    Roster roster;
    roster.setCurrent(roster_.currentId());
    for (const Player& player : listed)
        roster.put(player);
    updateRoster(roster);
}

/// An open profile overrides \a roster, because its latest changes may not be on disk yet.
void Profiles::updateRoster(Roster roster)
{
    for (const auto& [id, profile] : opened_)
        roster.put(profile->preferences.options().asPlayer(id));
    if (std::exchange(roster_, roster) != roster)
        emit rosterChanged();
}

void Profiles::switchTo(const PlayerId& id)
{
    if (id == roster_.currentId())
        return;
    emit aboutToSwitch();
    // Both profiles write the shared options, so both must have the same ones.
    Preferences& before = current().preferences;
    Profile& next = open(id);
    before.set(&Options::lastPlayer, id);
    next.preferences.setShared(before.options());
    next.archive.reloadHighScores();
    next.progressStore.save();
    roster_.setCurrent(id);
    emit switched();
    emit rosterChanged();
}

std::optional<Failure> Profiles::switchToNamed(const QString& name)
{
    awaitRoster();
    if (const std::optional<Player> player = roster_.named(name)) {
        switchTo(player->id);
        return std::nullopt;
    }
    for (const Player& player : roster_.removed()) {
        if (isSameName(player.name, name))
            return bringBack(player.id);
    }
    // At the very first launch the first player takes the name, so that no empty "Player 1" is left behind.
    return isFirstLaunch_ && roster_.current().name.isEmpty() ? rename(name) : add(name);
}

Failure Profiles::noRoom()
{
    return {tr("There is room for %1 players. Remove one to add another.").arg(Roster::mostPlayers)};
}

std::optional<Failure> Profiles::add(const QString& name)
{
    if (roster_.isFull())
        return noRoom();
    const Player player{newPlayerId(roster_), roster_.unusedName(plainName(name)), roster_.leastUsedSealColour()};
    open(player.id).preferences.change([&](Options& options) {
        options.name = player.name;
        options.sealColour = player.sealColour;
        options.language = current().preferences.options().language;
        options.chooseSitter(1, roster_.currentId());
    });
    // The likeliest match is now between these two, and no longer against a guest who has no name.
    current().preferences.change([&player](Options& options) {
        if (options.sides[1].sitter == Sitter(sitters::Guest()) && options.sides[1].guestName.isEmpty())
            options.chooseSitter(1, player.id);
    });
    switchTo(player.id);
    return std::nullopt;
}

std::optional<Failure> Profiles::rename(const QString& name)
{
    const Player player = roster_.current();
    const QString plain = plainName(name);
    if (const std::optional<Player> namesake = roster_.named(plain); namesake && namesake->id != player.id)
        return Failure{tr("Another player is called %1.").arg(roster_.shownName(*namesake))};
    // An empty name only says that the player has been asked.
    current().preferences.set(&Options::name, plain.isEmpty() ? player.name : plain);
    if (plain.isEmpty() || plain == player.name)
        return std::nullopt;

    current().archive.sign(plain);
    for (const Player& other : roster_.present() + roster_.removed()) {
        if (other.id != player.id && current().progressStore.rivalries().haveMet(player.name, other.name))
            open(other.id).progressStore.renameRival(player.name, plain);
    }
    current().progressStore.renameRival(player.name, plain);
    return std::nullopt;
}

void Profiles::removeCurrent()
{
    if (roster_.present().size() < 2)
        return;
    current().preferences.set(&Options::isRemoved, true);
    switchTo(roster_.present().first().id);
}

std::optional<Failure> Profiles::bringBack(const PlayerId& id)
{
    if (roster_.isFull())
        return noRoom();
    const Player player = roster_.find(id).value_or(Player{id});
    const QString name = player.isRemoved ? roster_.unusedName(player.name) : player.name;
    open(id).preferences.change([&](Options& options) {
        options.isRemoved = false;
        if (name != player.name)
            options.name = name;
    });
    switchTo(id);
    return std::nullopt;
}

void Profiles::noteMatch(const Match& match)
{
    current().progressStore.noteMatch(match);
    for (const Seat seat : match.seats()) {
        const std::optional<PlayerId> id = PlayerId::of(match.seating()[seat]);
        if (id && id != roster_.currentId() && roster_.find(*id))
            open(*id).progressStore.noteMatch(match);
    }
}

ProgressStore* Profiles::progressAt(const Seating& seating, Seat seat)
{
    if (roster_.currentId().seatAsHost(seating) == seat)
        return seating.isLocal(seat) ? &current().progressStore : nullptr;
    const std::optional<PlayerId> id = PlayerId::of(seating[seat]);
    return id && roster_.find(*id) ? &open(*id).progressStore : nullptr;
}

const Rivalries& Profiles::rivalriesOf(const Seating& seating)
{
    PlayerId keeper = roster_.currentId();
    for (const Seat seat : seating.seats()) {
        const std::optional<PlayerId> id = PlayerId::of(seating[seat]);
        if (id == roster_.currentId())
            return current().progressStore.rivalries();
        if (id && roster_.find(*id))
            keeper = *id;
    }
    return open(keeper).progressStore.rivalries();
}

WriteFailure Profiles::finishSaving()
{
    WriteFailure first;
    for (const auto& [id, profile] : opened_) {
        profile->preferences.save();
        profile->archive.retry();
        profile->progressStore.save();
        profile->preferences.finish();
        profile->archive.finish();
        profile->progressStore.finish();
        for (const SaveWarning* warning : profile->warnings())
            first = first ? first : warning->failure();
    }
    return first;
}

Rescue Profiles::rescue()
{
    finishSaving();
    Rescue rescue;
    for (const auto& [id, profile] : opened_) {
        Unsaved& unsaved = rescue.byPlayer[id];
        profile->archive.addUnsavedTo(unsaved);
        unsaved.progress = profile->progressStore.unsavedChanges();
        unsaved.settings = profile->preferences.unsavedChanges();
    }
    return rescue;
}

void Profiles::restore(const Rescue& rescue)
{
    for (const auto& [id, unsaved] : rescue.byPlayer.asKeyValueRange()) {
        Profile& profile = open(id);
        profile.preferences.restore(unsaved.settings);
        profile.progressStore.restore(unsaved.progress);
        profile.archive.restore(unsaved);
    }
    // The file may say that someone else played last, or that the player who has opened it was removed.
    current().preferences.change([this](Options& options) {
        options.lastPlayer = roster_.currentId();
        options.isRemoved = false;
    });
    for (const auto& [id, profile] : opened_)
        profile->preferences.setShared(current().preferences.options());
}

} // namespace fangkuai

#include "moc_Profiles.cpp"
