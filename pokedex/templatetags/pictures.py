from django import template

from pokedex.pictures.links import picture_url

register = template.Library()
register.simple_tag(picture_url, name="picture_url")
