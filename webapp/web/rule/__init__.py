from flask import Blueprint

blueprint = Blueprint("rule", __name__)
