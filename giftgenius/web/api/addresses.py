"""An address that arrives as a form."""

from typing import Annotated

from babel import Locale
from pydantic import Field, StringConstraints

from giftgenius.domain.errors import InvalidInputError
from giftgenius.domain.order import Address
from giftgenius.privacy import intake
from giftgenius.web.api.calling import Body

# CLDR also names unions, reserved codes and places for testing.
_NO_COUNTRIES = {"CP", "CQ", "DG", "EA", "EU", "EZ", "IC", "QO", "UN", "XA", "XB", "ZZ"}
COUNTRIES = sorted(set(filter(str.isalpha, Locale("en").territories)) - _NO_COUNTRIES)

Line = Annotated[str, StringConstraints(max_length=200)]


class AddressForm(Body):
    name: Line
    line_one: Line
    line_two: Line = ""
    city: Line
    state: Line = ""
    postal_code: Line = ""
    country: Line = Field(description="An ISO 3166 code of two letters.")
    phone: Line = ""

    def address(self) -> Address:
        fields = {
            name: " ".join(intake.clean(getattr(self, name)).split()) for name in AddressForm.model_fields
        }
        if missing := [name for name in ("name", "line_one", "city") if not fields[name]]:
            raise InvalidInputError(f"The address needs its {' and '.join(missing)}.")
        if (country := fields["country"].upper()) not in COUNTRIES:
            raise InvalidInputError("The country must be an ISO code of two letters, such as US, GB or JP.")
        return Address.model_validate(fields | {"country": country, "phone": fields["phone"] or None})


def as_written(address: Address) -> str:
    """As on a parcel."""
    if address.country == "JP":
        street = f"{address.state}{address.city}{address.line_one} {address.line_two}"
        lines = [address.postal_code and f"〒{address.postal_code}", street, address.name]
    else:
        town = ", ".join(filter(None, [address.city, address.state]))
        lines = [
            address.name,
            address.line_one,
            address.line_two,
            f"{town} {address.postal_code}",
            address.country,
        ]
    return "\n".join(line.strip() for line in [*lines, address.phone] if line)
