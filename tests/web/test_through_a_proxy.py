"""A server behind a TLS proxy, reached by the game and by a browser."""

from tests.net.proxy import needs_caddy, served_through_a_proxy
from tools.driver import Driver
from tools.guests import Party


@needs_caddy
def test_the_game_checks_the_certificate_and_plays_a_browser(tmp_path, monkeypatch, new_phone):
    game = Driver(tmp_path / "game", speed="instant", tips=False, window_size=(960, 600))
    party = Party(game)
    with served_through_a_proxy(tmp_path) as proxy:
        game.paste(proxy.url)
        game.press("y")
        party.until(lambda: "certificate can't be trusted" in game.text)
        game.press("enter")

        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.certificate))
        game.paste(proxy.url)
        game.press("y")
        party.until(lambda: game.app.scene.find("code"))
        party.set_up(timer="off")
        phone = new_phone(any_certificate=True)
        phone.join(str(party.link), "Zoë")
        party.until(lambda: party.snapshot.players[1].person)
        party.start()
        party.play_until(lambda: not phone.step() and phone.match_is_over and game.at_results)
        assert str(party.link).startswith("https://")
        assert party.snapshot.result.reason.endswith(".")
        game.close()
