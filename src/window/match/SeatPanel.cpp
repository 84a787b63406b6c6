#include "window/match/SeatPanel.h"

#include "base/Text.h"
#include "data/storage/Profiles.h"
#include "platform/input/KeyLabels.h"
#include "play/engine/InputRouter.h"
#include "ui_SeatPanel.h"
#include "window/kit/OptionBox.h"
#include "window/kit/PlayerButton.h"
#include "window/kit/Zoom.h"
#include "window/text/GameTexts.h"
#include "window/text/MatchTexts.h"

namespace fangkuai {

SeatPanel::SeatPanel(Profiles& profiles, const Appearance& appearance, const InputRouter& input, Seat seat,
                     QWidget* parent)
    : Localized(parent),
      roster_(profiles.roster()),
      preferences_(profiles.current().preferences),
      input_(input),
      seat_(seat),
      ui_(std::make_unique<Ui::SeatPanel>()),
      player_(new PlayerButton(PlayerButton::Layout::NameBeside, appearance, this))
{
    ui_->setupUi(this);
    ui_->rows->insertWidget(0, player_);
    addLists();
    connect(player_, &QAbstractButton::clicked, this, &SeatPanel::playersRequested);
    connect(ui_->sitter, &QComboBox::activated, this, [this](int index) {
        preferences_.change([&](Options& options) { options.chooseSitter(indexOf(seat_), sitters_[index]); });
    });
    ui_->name->setMaxLength(longestPlayerName);
    connect(ui_->name, &QLineEdit::textEdited, this, [this](const QString& text) {
        // A guest may only be standing in for a player who has been removed.
        change([&](SeatChoice& each) {
            each.sitter = sitters::Guest();
            each.guestName = plainName(text);
        });
    });

    // A player whose name is typed for a guest is meant to get the result.
    connect(ui_->name, &QLineEdit::editingFinished, this, [this] {
        const std::optional<Player> meant = ui_->name->isModified() ? roster_.named(choice().guestName) : std::nullopt;
        if (!meant)
            return;
        preferences_.change([&](Options& options) {
            options.sides[indexOf(seat_)].guestName.clear();
            options.chooseSitter(indexOf(seat_), sitterFor(*meant));
        });
    });

    const auto bindSpeed = [this](NumberBox* box, Millis Handling::* speed, Range<Millis> range) {
        box->setRange(static_cast<int>(range.least.count()), static_cast<int>(range.most.count()));
        connect(box, &QSpinBox::valueChanged, this,
                [this, speed](int time) { change([&](SeatChoice& each) { each.custom.*speed = Millis(time); }); });
    };
    bindSpeed(ui_->das, &Handling::das, Handling::dasRange);
    bindSpeed(ui_->arr, &Handling::arr, Handling::arrRange);

    connect(&preferences_, &Preferences::changed, this, &SeatPanel::showChoice);
    connect(&profiles, &Profiles::rosterChanged, this, &SeatPanel::showChoice);
    connect(&input, &InputRouter::schemesChanged, this, &SeatPanel::showChoice);
    SeatPanel::retranslate();
}

SeatPanel::~SeatPanel()
{
    ui_->name->disconnect(this); // The field loses the focus as it is deleted, and would report that as an edit.
}

void SeatPanel::addLists()
{
    const std::size_t side = indexOf(seat_);
    const auto add = [this](QLabel* label, int row, OptionBox::Binding binding) {
        auto* box = new OptionBox(preferences_, std::move(binding), this);
        ui_->fields->addWidget(box, row, 1);
        label->setBuddy(box);
        label->setContentsMargins(0, 0, 6, 0);
        return box;
    };
    OptionBox* speeds = add(
        ui_->speedsLabel, 1,
        {[] { return tr("Handling"); },
         {0, 1, 2, 3, 4},
         [](int index) { return MatchTexts::speeds(static_cast<SeatChoice::Speeds>(index)); },
         [side](const Options& options) { return static_cast<int>(options.sides[side].speeds); },
         [side](Options& options, int index) { options.sides[side].speeds = static_cast<SeatChoice::Speeds>(index); }});
    softDrop_ = add(ui_->softDropLabel, 4,
                    {[] { return tr("Fall faster"); },
                     {5, 10, 20, 30, 40, Handling::instantSoftDrop},
                     [](int factor) { return factor > 0 ? QStringLiteral("%1 ×").arg(factor) : tr("Instant"); },
                     [side](const Options& options) { return options.sides[side].custom.softDrop; },
                     [side](Options& options, int factor) { options.sides[side].custom.softDrop = factor; }});
    device_ =
        add(ui_->deviceLabel, 5,
            {[] { return tr("Plays with"); },
             {0, 1},
             [](int index) { return static_cast<Device>(index) == Device::Gamepad ? tr("Gamepad") : tr("Keyboard"); },
             [side](const Options& options) { return static_cast<int>(options.sides[side].device); },
             [side](Options& options, int index) { options.sides[side].device = static_cast<Device>(index); }});

    QWidget* previous = player_;
    for (QWidget* control : QWidgetList{ui_->sitter, ui_->name, speeds, ui_->das, ui_->arr, softDrop_, device_})
        setTabOrder(std::exchange(previous, control), control);
}

const SeatChoice& SeatPanel::choice() const
{
    return preferences_.options().sides[indexOf(seat_)];
}

void SeatPanel::change(const std::function<void(SeatChoice&)>& edit)
{
    preferences_.change([&](Options& options) { edit(options.sides[indexOf(seat_)]); });
}

void SeatPanel::setShared(bool shared)
{
    isShared_ = shared;
    showChoice();
}

void SeatPanel::setPlayerFixed(bool fixed)
{
    player_->setDisabled(fixed);
}

void SeatPanel::setGap(int gap)
{
    setGaps(*ui_->rows, gap);
    setGaps(*ui_->fields, gap);
}

void SeatPanel::retranslate()
{
    ui_->retranslateUi(this);
    showChoice();
}

Sitter SeatPanel::sitterFor(const Player& player) const
{
    return player.id == roster_.currentId() ? Sitter(sitters::Self()) : Sitter(player.id);
}

void SeatPanel::showSitter()
{
    const std::optional<Player> seated = preferences_.options().playerAt(indexOf(seat_), roster_);
    QStringList names;
    qsizetype current = -1;
    sitters_.clear();
    for (const Player& player : roster_.present()) {
        if (seated && seated->id == player.id)
            current = names.size();
        names.append(roster_.shownName(player));
        sitters_.append(sitterFor(player));
    }
    sitters_.append(sitters::Guest());
    ui_->sitter->clear();
    ui_->sitter->addItems(names << GameTexts::guest());
    ui_->sitter->setCurrentIndex(static_cast<int>(seated ? current : names.size() - 1));

    // A name that is being typed may end in a space, which must not be taken away.
    if (plainName(ui_->name->text()) != choice().guestName)
        ui_->name->setText(choice().guestName);
    ui_->name->setVisible(isShared_ && !seated);
    ui_->heading->setText(seat_ == Seat::First ? tr("Left player") : tr("Right player"));
    for (QWidget* part : QWidgetList{ui_->heading, ui_->sitter})
        part->setVisible(isShared_);
    player_->setPlayer(roster_, roster_.current());
    player_->setVisible(!isShared_);
}

void SeatPanel::showChoice()
{
    showSitter();

    const Handling custom = choice().custom;
    for (const auto& [box, time] : {std::pair(ui_->das, custom.das), {ui_->arr, custom.arr}}) {
        const QSignalBlocker blocker(box);
        if (box->value() != time.count())
            box->setValue(static_cast<int>(time.count()));
    }
    for (QWidget* part : QWidgetList{ui_->dasLabel, ui_->das, ui_->arrLabel, ui_->arr, ui_->softDropLabel, softDrop_})
        part->setVisible(choice().speeds == SeatChoice::Speeds::Custom);
    for (QWidget* part : QWidgetList{ui_->deviceLabel, device_, ui_->keys})
        part->setVisible(isShared_);
    ui_->keys->setText(keysText());
}

QString SeatPanel::keysText() const
{
    const Scheme scheme = input_.schemeOf(Setup::ofVariant(GameKind::Versus, Variant::twoPeople).seating, seat_);
    const KeyLabels labels;
    const auto keysOf = [&](std::initializer_list<Control> controls) {
        QStringList keys;
        for (const Control control : controls)
            keys += labels.of(input_.bindings().keys({scheme, control})).mid(0, 1);
        return keys.join(QChar::Nbsp);
    };
    const QString keys =
        tr("Move %1 · Turn %2 · Drop %3")
            .arg(keysOf({Control::Left, Control::Right}), keysOf({Control::Rotate}), keysOf({Control::Drop}));
    const bool lacksPad = choice().device == Device::Gamepad && scheme != Scheme::Gamepad;
    return lacksPad ? tr("No gamepad is free. Until one is plugged in:") + '\n' + keys : keys;
}

} // namespace fangkuai

#include "moc_SeatPanel.cpp"
