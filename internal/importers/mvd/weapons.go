package mvd

// A weapon is a way of doing damage, under its name in the profile.
type weapon struct {
	name string
	// speed is that of a missile that flies straight, in units per second.
	speed float64
	// instant is set when the attacker, and no missile, does the damage.
	instant bool
}

var (
	axe             = &weapon{name: "axe", instant: true}
	shotgun         = &weapon{name: "shotgun", instant: true}
	superShotgun    = &weapon{name: "super_shotgun", instant: true}
	nailgun         = &weapon{name: "nailgun", speed: 1000}
	superNailgun    = &weapon{name: "super_nailgun", speed: 1000}
	grenadeLauncher = &weapon{name: "grenade_launcher"}
	rocketLauncher  = &weapon{name: "rocket_launcher", speed: 1000}
	lightningGun    = &weapon{name: "lightning_gun", instant: true}
	discharge       = &weapon{name: "discharge"}
	hook            = &weapon{name: "hook"}
	stomp           = &weapon{name: "stomp"}
	telefrag        = &weapon{name: "telefrag"}
	// otherCause is never left unnamed, or it would be taken for the weapon in hand.
	otherCause = &weapon{name: "other"}
)

var weaponsByItem = map[int]*weapon{
	1: shotgun, 2: superShotgun, 4: nailgun, 8: superNailgun, 16: grenadeLauncher, 32: rocketLauncher, 64: lightningGun, 4096: axe,
}

var weaponsBySound = map[string]*weapon{
	"weapons/ax1.wav":      axe,
	"weapons/guncock.wav":  shotgun,
	"weapons/shotgn2.wav":  superShotgun,
	"weapons/rocket1i.wav": nailgun,
	"weapons/spike2.wav":   superNailgun,
	"weapons/grenade.wav":  grenadeLauncher,
	"weapons/sgun1.wav":    rocketLauncher,
}

var weaponsByCause = map[int]*weapon{
	1: axe, 2: shotgun, 3: superShotgun, 4: nailgun, 5: superNailgun, 6: grenadeLauncher, 7: rocketLauncher, 8: lightningGun,
	9: discharge, 10: discharge, 11: hook, 17: stomp, 18: telefrag, 19: telefrag, 20: telefrag,
}

// weaponOfCause takes the number by which the KTX mod reports a cause of damage.
func weaponOfCause(cause int) *weapon {
	if w := weaponsByCause[cause]; w != nil {
		return w
	}
	return otherCause
}

// weaponsByPhrase holds the words that give a weapon away in an obituary.
var weaponsByPhrase = []struct {
	weapon  *weapon
	phrases []string
}{
	{telefrag, []string{"telefrag"}},
	{axe, []string{"ax-murdered", "axed"}},
	{shotgun, []string{"boomstick", "lead poisoned"}},
	{superShotgun, []string{"buckshot"}},
	{nailgun, []string{"nailed", "pierced"}},
	{superNailgun, []string{"punctured", "perforated", "ventilated", "straw-cuttered"}},
	{grenadeLauncher, []string{"pineapple", "grenade", "the pin"}},
	{rocketLauncher, []string{"rocket", "a new one", "blast radius"}},
	{discharge, []string{"discharge", "batteries", "heats up", "electrocutes"}},
	{lightningGun, []string{"shaft", "natural disaster"}},
	{stomp, []string{"stomps", "softens", "tried to catch", "jumped by", "crushed by"}},
	{hook, []string{"hooked"}},
}
